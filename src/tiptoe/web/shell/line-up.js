/** Who is going to play: how many, which characters, their names, and who is far away. */

import { t } from "../i18n/i18n.js";
import { NAME_LENGTH } from "../rules/limits.js";
import { charactersOf, faceOf, LOOKS, poseOf, tinted } from "../stage/characters.js";
import { STATIC_SITE } from "../ui/address.js";
import { picture } from "../ui/art.js";
import { roundButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { keep, recall } from "../ui/storage.js";

/** @import { Senses } from "../stage/stage.js" */
/** @import { Player } from "../types.js" */

/** One child and a robot, then two, three and four children. */
const PARTIES = [
  [false, true],
  [false, false],
  [false, false, false],
  [false, false, false, false],
];

export class LineUp {
  /** @type {Player[]} all four seats, so that a name is still there when its seat comes back */
  #seats = recall(
    "line-up.seats",
    LOOKS.slice(0, 4).map((look, seat) => ({ name: "", look, robot: seat === 1 })),
  );
  #count = recall("line-up.count", 2);
  #senses;
  #onchange;
  #parties = el("div", { class: "chips", role: "group", "aria-label": t("set-up.how-many") });
  #cards = div("line-up");
  nodes = [this.#parties, this.#cards];

  /**
   * @param {Senses} senses
   * @param {() => void} [onchange]
   */
  constructor(senses, onchange) {
    this.#senses = senses;
    this.#onchange = onchange;
    this.#show();
  }

  /** @returns {Player[]} */
  get players() {
    return this.#seats.slice(0, this.#count).map(({ name, look, robot, remote }) => {
      return robot
        ? { name: "", look, robot }
        : { name: name.trim(), look, remote: Boolean(remote) && !STATIC_SITE };
    });
  }

  #save() {
    keep("line-up.seats", this.#seats);
    keep("line-up.count", this.#count);
    this.#onchange?.();
  }

  /** @param {string} focus the control to stay on, once everything is drawn again */
  #change(focus) {
    this.#senses.speaker.play("tap");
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
      picture(poseOf(character), "", seat),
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
      this.#save();
    });
    const far = roundButton("far", t("set-up.far", { number }), () => {
      player.remote = !player.remote;
      this.#change(`far-${seat}`);
    });
    far.name = `far-${seat}`;
    far.setAttribute("aria-pressed", String(Boolean(player.remote)));
    return tinted(div("seat-card", figure, name, !player.robot && !STATIC_SITE && far), seat);
  }

  /**
   * The narrator calls a child by their character's name, so they must hear it.
   * @param {number} seat
   */
  #introduce(seat) {
    const { ownName } = charactersOf(this.players)[seat];
    this.#senses.narrator.say("line.character", { name: ownName, ownName });
  }

  /** @param {number} seat */
  #chooseLook(seat) {
    const player = this.#seats[seat];
    const choices = [...LOOKS, "robot"].map((look) => {
      const onclick = () => {
        player.robot = look === "robot";
        // Whoever had this look takes the one that is given up, so that no two players look alike.
        const other = this.#seats.find((candidate) => candidate.look === look);
        if (other) other.look = player.look;
        if (!player.robot) player.look = look;
        dialog.close();
        this.#change(`look-${seat}`);
        this.#introduce(seat);
      };
      const label = t(`look.${look}`);
      return el(
        "button",
        { type: "button", class: "look", "aria-label": label, title: label, onclick },
        picture(`children/${look}`, "", seat),
      );
    });
    const dialog = openDialog(t("set-up.choose"), tinted(div("looks forgiving", ...choices), seat));
  }
}
