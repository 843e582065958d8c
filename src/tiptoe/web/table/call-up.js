/** In a class, the team's next child is called up before its turn, large enough for the back of the room. */

import { t } from "../i18n/i18n.js";
import { faceOf, namesOf, tinted } from "../stage/characters.js";
import { roundThing } from "../stage/glow.js";
import { div, el } from "../ui/dom.js";
import { drawCurtain } from "./curtain.js";
import { GrownUpControls } from "./grown-up-controls.js";

/** @import { Session } from "./session.js" */
/** @import { Begin } from "./situations.js" */

/** @type {Begin} */
export function callUp(session, over) {
  const { stage, table } = session;
  const child = whoIsUp(session);
  const { name, seat } = child;
  const thing = roundThing("next");
  const called = el("bdi", { class: "called" }, name);
  called.style.setProperty("--letters", String(Math.max(7, ...name.split(" ").map(({ length }) => length))));
  const controls = new GrownUpControls(session, over);
  stage.followTurn();
  stage.story.tell("line.called-up", namesOf(child));
  const label = t("line.called-up", { name });
  const curtain = drawCurtain(
    stage,
    over,
    "call-up",
    el("p", { class: "team" }, stage.characters[seat].name),
    div("who-is-up", faceOf(child), called),
    thing,
    div("grown-ups", div("asides", leaveOutButton(session, controls))),
  );
  tinted(curtain, seat);
  over.addEventListener("abort", () => stage.story.turnPage());
  const act = () => session.dismiss(`up ${table.version} ${session.practising.practice.up?.id}`);
  controls.armed.then(() => stage.glow.offer({ thing, label, act }, over));
}

/**
 * The player whose turn it is or, in a team, the child who takes it.
 * @param {Session} session
 */
export function whoIsUp({ app, stage, table, practising: { isHere, practice } }) {
  const player = stage.characters[table.state.turn];
  const child = isHere && practice.seating.teams && practice.up;
  if (!child) return player;
  const { id: person, look } = child;
  return {
    ...player,
    name: practice.roster.labelOf(child),
    ownName: "",
    look,
    person,
    photo: app.family.photos.get(person),
  };
}

/**
 * @param {Session} session
 * @param {GrownUpControls} controls
 */
export function leaveOutButton({ practising: { practice } }, controls) {
  return practice.seating.teams && controls.button([t("class.absent")], () => practice.leaveOut());
}
