/** Who is going to play: how many, who they are, their characters, and who is far away. */

import { t } from "../i18n/i18n.js";
import { LINE_UP } from "../people/games.js";
import { unlessRefused } from "../people/people.js";
import { revised } from "../people/records.js";
import { cleanName, Roster } from "../people/roster.js";
import { NAME_LENGTH } from "../rules/limits.js";
import { charactersOf, faceOf, GROWN_UPS, LOOKS, namesOf, poseOf, tinted } from "../stage/characters.js";
import { picture } from "../ui/art.js";
import { roundButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { keep, recall } from "../ui/storage.js";
import { portraitOf } from "./portrait.js";

/** @import { Person } from "../people/records.js" */
/** @import { Player, Seating } from "../types.js" */
/** @import { App } from "./app.js" */

/** One child and a robot, then two, three and four children. */
const PARTIES = [
  [false, true],
  [false, false],
  [false, false, false],
  [false, false, false, false],
];

export class LineUp {
  /** @type {(Player & {person?: string})[]} all four seats, so that a name is still there when its seat comes back */
  #seats = recall(
    LINE_UP,
    LOOKS.slice(0, 4).map((look, seat) => ({ name: "", look, robot: seat === 1 })),
  );
  #count = recall("line-up.count", 2);
  #app;
  /** @type {Roster | undefined} until it has been read, or if it cannot be */
  #roster;
  #read;
  #onchange;
  #parties = el("div", { class: "chips", role: "group", "aria-label": t("set-up.how-many") });
  #cards = div("line-up");
  nodes = [this.#parties, this.#cards];

  /**
   * @param {App} app
   * @param {() => void} [onchange]
   */
  constructor(app, onchange) {
    this.#app = app;
    this.#onchange = onchange;
    this.#show();
    this.#read = app.people.roster().then((roster) => {
      this.#roster = roster;
    }, unlessRefused);
    app.family.ready.then(() => app.family.photos.size > 0 && this.#show());
  }

  /** @returns {Player[]} */
  get players() {
    return this.#seats.slice(0, this.#count).map(({ name, look, robot, remote }) => {
      return robot
        ? { name: "", look, robot }
        : { name: name.trim(), look, remote: Boolean(remote) && this.#app.backend.can("invite") };
    });
  }

  /**
   * Who is in each seat. A typed name makes a person, unless it is one person's here already.
   * @returns {Promise<Seating>}
   */
  async seat() {
    const playing = this.#seats.slice(0, this.#count);
    if (playing.some(({ name, robot }) => cleanName(name) && !robot)) await this.#read;
    const roster = this.#roster;
    if (!roster) return { seats: playing.map(({ person, robot }) => (person && !robot ? [person] : [])) };
    const seats = playing.map((seat) => {
      const name = cleanName(seat.name);
      if (seat.robot || !name) return [];
      const namesakes = roster.named(name).filter(({ id }) => !playing.some(({ person }) => person === id));
      // Only a touch on a face can say which of two namesakes it is.
      if (!roster.person(seat.person) && namesakes.length > 1) return [];
      const known = roster.person(seat.person) ?? namesakes[0];
      const person = known ?? { ...roster.newcomers([name])[0], look: seat.look ?? "" };
      if (!known) this.#app.people.keep([["person", person.id], person]);
      seat.person = person.id;
      return [person.id];
    });
    this.#save();
    return { seats };
  }

  #save() {
    keep(LINE_UP, this.#seats);
    keep("line-up.count", this.#count);
    this.#onchange?.();
  }

  /** @param {string} focus the control to stay on, once everything is drawn again */
  #change(focus) {
    this.#app.speaker.play("tap");
    this.#save();
    const hadFocus = document.activeElement !== document.body;
    this.#show();
    if (hadFocus) document.getElementsByName(focus)[0]?.focus();
  }

  #show() {
    this.#parties.replaceChildren(...PARTIES.map((robots, i) => this.#party(robots, i)));
    this.#cards.replaceChildren(...this.players.map((_, seat) => this.#card(seat)));
  }

  /**
   * @param {boolean[]} robots
   * @param {number} index
   */
  #party(robots, index) {
    const party = robots.map((robot, seat) => ({ ...this.#seats[seat], robot }));
    const withRobot = this.#count === 2 && this.players.some(({ robot }) => robot);
    const chosen = withRobot ? index === 0 : index === this.#count - 1;
    const onclick = () => {
      this.#seats.splice(0, party.length, ...robots.map((robot, seat) => ({ ...this.#seats[seat], robot })));
      this.#count = party.length;
      this.#change(`party-${index}`);
    };
    const label = index === 0 ? t("set-up.with-robot") : t("set-up.players", { count: party.length });
    const attributes = {
      name: `party-${index}`,
      "aria-label": label,
      title: label,
      "aria-pressed": String(chosen),
    };
    return el(
      "button",
      { type: "button", class: "chip faces", onclick, ...attributes },
      ...charactersOf(party).map(faceOf),
    );
  }

  /** @param {number} seat */
  #card(seat) {
    const player = this.#seats[seat];
    const character = charactersOf(this.players.map((other) => ({ ...other, name: "" })))[seat];
    const number = seat + 1;
    const photo = !player.robot && this.#app.family.photos.get(player.person ?? "");
    const figure = el(
      "button",
      {
        type: "button",
        name: `look-${seat}`,
        class: "look",
        "aria-label": t("set-up.look", { number, name: character.name }),
        onclick: () => {
          this.#introduce(seat);
          this.#chooseLook(seat);
        },
      },
      photo ? el("img", { src: photo, alt: "", class: "photo" }) : picture(poseOf(character), "", seat),
    );
    const name = el("input", {
      "aria-label": t("set-up.name", { number }),
      placeholder: character.name,
      value: player.robot ? "" : player.name,
      disabled: player.robot,
      maxlength: NAME_LENGTH,
      dir: "auto",
      autocomplete: "off",
    });
    name.addEventListener("input", () => {
      player.name = name.value.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ");
      player.person = undefined;
      this.#save();
    });
    const far = roundButton("far", t("set-up.far", { number }), () => {
      player.remote = !player.remote;
      this.#change(`far-${seat}`);
    });
    far.name = `far-${seat}`;
    far.setAttribute("aria-pressed", String(Boolean(player.remote)));
    return tinted(
      div("seat-card", figure, name, !player.robot && this.#app.backend.can("invite") && far),
      seat,
    );
  }

  /**
   * A child with no name is called by their character's, so they must hear it.
   * @param {number} seat
   */
  #introduce(seat) {
    const { person } = this.#seats[seat];
    this.#app.narrator.say("line.character", namesOf({ ...charactersOf(this.players)[seat], person }));
  }

  /** @param {number} seat */
  #chooseLook(seat) {
    const player = this.#seats[seat];
    const roster = this.#roster ?? new Roster([]);
    /**
     * @param {string} look
     * @param {Person} [person] who takes the seat
     */
    const choose = (look, person) => {
      player.robot = look === "robot";
      // Whoever had this look takes the one that is given up, so that no two players look alike.
      const other = this.#seats.find((candidate) => candidate.look === look);
      if (other) other.look = player.look;
      if (!player.robot) player.look = look;
      if (person) {
        const left = this.#seats.find((candidate) => roster.person(candidate.person) === person);
        Object.assign(left ?? {}, { name: player.name, person: player.person });
        Object.assign(player, { name: person.name, person: person.id });
      }
      // Next time they will look for the face that they chose.
      const seated = !player.robot && !person && roster.person(player.person);
      if (seated)
        this.#app.people.keep([["person", seated.id], Object.assign(seated, revised(seated, { look }))]);
      dialog.close();
      this.#change(`look-${seat}`);
      this.#introduce(seat);
    };
    const known = roster.people.map((person) => {
      const attributes = { type: "button", class: "look known", onclick: () => choose(person.look, person) };
      return el(
        "button",
        attributes,
        portraitOf(person, this.#app.family),
        el("bdi", {}, roster.labelOf(person)),
      );
    });
    const characters = [...LOOKS, ...GROWN_UPS, "robot"].map((look) => {
      const label = t(`look.${look}`);
      const attributes = {
        type: "button",
        class: "look",
        "aria-label": label,
        title: label,
        onclick: () => choose(look),
      };
      return el("button", attributes, picture(`children/${look}`, "", seat));
    });
    const faces = known.length > 0 && div("looks forgiving", ...known);
    const dialog = openDialog(
      t(faces ? "set-up.who" : "set-up.choose"),
      faces && tinted(faces, seat),
      faces && el("h3", {}, t("set-up.choose")),
      tinted(div("looks forgiving", ...characters), seat),
    );
  }
}
