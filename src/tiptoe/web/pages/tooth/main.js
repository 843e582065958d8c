/** My tooth came out! It is for whoever is at the game's set-up, or has a tooth under their pillow. */

import { GAME_NAMES, loadGame } from "../../games/registry.js";
import { day } from "../../i18n/dates.js";
import { t } from "../../i18n/i18n.js";
import { unlessRefused } from "../../people/people.js";
import { revised } from "../../people/records.js";
import { Roster } from "../../people/roster.js";
import { dateAt } from "../../people/sessions.js";
import { openApp } from "../../shell/app.js";
import { LineUp } from "../../shell/line-up.js";
import { charactersOf, faceOf, tinted } from "../../stage/characters.js";
import { roundThing } from "../../stage/glow.js";
import { Stage } from "../../stage/stage.js";
import { url } from "../../ui/address.js";
import { roundButton } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { holdButton } from "../../ui/hold-button.js";
import { openToothMenu } from "./menu.js";

/** @import { Keeper } from "../../people/records.js" */
/** @import { Character } from "../../stage/characters.js" */

const app = await openApp("children");
const games = await Promise.all(GAME_NAMES.map((name) => loadGame(name)));
const which = games.findIndex(({ realTooth }) => realTooth);
const plan = await /** @type {NonNullable<(typeof games)[0]["realTooth"]>} */ (games[which].realTooth)();
app.speaker.learn(games[which].SOUNDS);

const lineUp = new LineUp(app);
const { seats } = await lineUp.seat();
const [stored] = await Promise.all([app.people.roster().catch(unlessRefused), app.family.ready]);
const roster = stored ?? new Roster([]);
const stage = new Stage(app, t("tooth.title"), GAME_NAMES[which]);
const goHome = () => location.assign(url(""));
const home = roundButton("home", t("home"), goHome);
stage.left.prepend(home);
stage.floor.classList.add("tooth-night");

await seeThrough(await whoseTooth(candidates()));
const thing = stage.floor.appendChild(roundThing("home"));
thing.classList.add("way-home");
stage.glow.offer({ thing, label: t("home"), act: goHome }, stage.signal);

/** @param {Character} child from their smile, or from their sleep, until they have the coin */
async function seeThrough(child) {
  let [key, keeper] = roster.keeperOf(child);
  /** @param {Partial<Keeper>} changes */
  const change = (changes) => {
    keeper = revised(keeper, changes);
    return app.people.keep([key, keeper]);
  };
  const night = new plan.Night(stage, child);
  /** @type {(() => void) | undefined} */
  let onmorning;
  stage.right.append(holdButton(() => openToothMenu(plan, keeper, change, onmorning)));

  if (!keeper.pillow) {
    const gaps = Object.entries(keeper.teeth ?? {}).map(([tooth, date]) => [tooth, day(date)]);
    const tooth = await plan.chooseTooth(stage, child, Object.fromEntries(gaps));
    await night.goToBed();
    await change({ teeth: { ...keeper.teeth, [tooth]: dateAt() }, pillow: tooth });
  }
  night.sleep();
  await new Promise((resolve) => {
    onmorning = () => resolve(null);
  });
  onmorning = undefined;
  await night.wake();
  await change({ pillow: "" });
}

/** One whose tooth is waiting comes first, even if somebody else has played since. */
function candidates() {
  const players = lineUp.players
    .map((player, seat) => ({ ...player, person: seats[seat]?.[0] }))
    .filter(({ robot }) => !robot);
  const waiting = [...roster.people, ...roster.characters].filter(({ pillow }) => pillow);
  const others = players.filter(
    ({ person, look = "" }) => !waiting.includes(roster.keeperOf({ person, look })[1]),
  );
  const all = [
    ...waiting.map(({ id, name, look }) => ({ name, look, person: name ? id : undefined })),
    ...others,
  ];
  return (all.length ? all : [{ name: "", look: "", person: undefined }]).map(
    (player) => charactersOf([{ ...player, photo: app.family.photos.get(player.person ?? "") }])[0],
  );
}

/**
 * @param {Character[]} children
 * @returns {Promise<Character>}
 */
function whoseTooth(children) {
  return new Promise((resolve) => {
    if (children.length === 1) return resolve(children[0]);
    const faces = children.map((child, i) => {
      const onclick = () => {
        row.remove();
        resolve(child);
      };
      return tinted(
        el(
          "button",
          { type: "button", "data-next": i === 0, onclick },
          faceOf(child),
          el("bdi", {}, child.name),
        ),
        0,
      );
    });
    const row = stage.floor.appendChild(div("whose", ...faces));
    stage.story.tell("line.tooth.who");
  });
}
