/** Whose go it is: a child on this device, a robot, or someone far away. */

import { hasMessage, t } from "../i18n/i18n.js";
import { roundThing } from "../stage/glow.js";
import { showUntil } from "../ui/dom.js";
import { afterWatching } from "../ui/timers.js";

/** @import { Begin } from "./situations.js" */

/** How many times each prompt comes with a pointing hand and a fuller sentence. */
const LESSONS = 2;
const ROBOT_THINKS_MS = 1100;
/** The host's device moves the robots. A guest's steps in after this long, or at once if the host is away. */
const STAND_IN_MS = 5000;

/** @type {Begin} */
export function takeTurn(session, over) {
  const { stage, table } = session;
  const { story, view } = stage;
  const character = stage.characters[table.state.turn];
  const { thing, key, quiet, ...prompt } = view.prompt(table.state);
  const values = { name: character.name, ...prompt.values };
  const { robot, connected } = table.players[character.seat];

  if (robot || !session.plays(character.seat)) {
    story.write("prompt.watch", values);
    if (key === "prompt.spin") story.speak("prompt.watch", values);
    if (!robot || !session.seated) return;
    const thinking = stage.pace.scaled(quiet ? ROBOT_THINKS_MS / 2 : ROBOT_THINKS_MS);
    const delay = thinking + (connected && !session.connection.you.host ? STAND_IN_MS : 0);
    story.said.then(() => afterWatching(delay, over, () => session.move()));
    return;
  }

  const given = session.prompted.get(key) ?? 0;
  session.prompted.set(key, given + 1);
  const teach = given < LESSONS;
  const line = teach && hasMessage(`${key}.teach`) ? `${key}.teach` : key;
  const label = story.write(line, values);
  const remind = () => story.speak(line, values);
  if (!quiet) remind();
  view.scene.makeWayFor(thing);
  view.offerChoice?.((move) => session.move(move), table.state);
  over.addEventListener("abort", () => view.offerChoice?.(null, table.state));
  stage.glow.offer({ thing, label, character, teach, act: () => session.move(), remind }, over);
}

/** @type {Begin} */
export function offerToSkip(session, over) {
  const { stage, table, playback } = session;
  const dealt = session.opening?.length;
  if (session.opening) session.showOpening();
  if (!dealt) return;
  for (const { seat, name } of stage.characters) {
    const [key, values] = stage.view.where(table.state, seat);
    stage.story.describe(key, { name, ...values });
  }
  const thing = showUntil(over, stage.board, roundThing("next"));
  thing.classList.add("skip");
  const act = () => {
    thing.remove();
    playback.skipByHand();
  };
  stage.glow.offer({ thing, label: t("skip"), act }, over);
}
