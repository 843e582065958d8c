/** Whose go it is: a child on this device, a robot, or someone far away. */

import { t } from "../i18n/i18n.js";
import { namesOf } from "../stage/characters.js";
import { roundThing } from "../stage/glow.js";
import { showUntil } from "../ui/dom.js";

/** @import { Begin } from "./situations.js" */

const ROBOT_THINKS_MS = 300;
/** A robot lets the narrator finish telling a child's turn, but only for so long. */
const ROBOT_LISTENS_MS = 900;
/** The host's device moves the robots. A guest's steps in after this long, or at once if the host is away. */
const STAND_IN_MS = 5000;

/** @type {Begin} */
export function takeTurn(session, over) {
  const { stage, table } = session;
  const { story, view } = stage;
  const { turn, mover } = table.state;
  const { robot } = table.players[turn];
  stage.followTurn();
  if (turn !== mover && table.state.next === "spin" && !stage.isTurnGoingOn) {
    stage.describe("helping", turn, { friend: stage.characters[mover].name });
  }
  if (robot || !session.plays(turn)) {
    story.prompt("prompt.watch", namesOf(stage.characters[turn]));
    if (robot && session.seated) moveRobot(session, over);
    return;
  }

  const { thing, line, values, quiet } = view.prompt(table.state);
  const spin = stage.isTurnGoingOn ? "line.spin-again" : turn === mover ? line : "line.help";
  /** @param {string} [choice] */
  const move = (choice) => {
    story.hush();
    stage.touchedVersion = table.version + 1;
    session.move(choice);
  };
  view.offerChoice?.(move, table.state);
  over.addEventListener("abort", () => view.offerChoice?.(null, table.state));
  stage.glow.offer(
    { thing, ...stage.ask(line === "line.spin" ? spin : line, values, quiet), act: () => move() },
    over,
  );
}

/** @type {Begin} */
function moveRobot(session, over) {
  const { stage, table, connection } = session;
  const { story, pace } = stage;
  const { clock } = stage.senses;
  const move = () => session.move();
  if (table.players[table.state.turn].connected && !connection.you.host)
    return clock.afterWatching(STAND_IN_MS, over, move);
  if (pace.hurried || table.state.next !== "spin" || stage.isTurnGoingOn)
    return clock.afterWatching(0, over, move);

  stage.node.addEventListener("hurry", move, { signal: over });
  const listened = new Promise((resolve) =>
    clock.afterWatching(pace.scaled(ROBOT_LISTENS_MS), over, () => resolve(null)),
  );
  Promise.race([story.said, listened]).then(() => {
    if (over.aborted) return;
    story.speak(story.choose("line.robot"));
    clock.afterWatching(pace.scaled(ROBOT_THINKS_MS), over, move);
  });
}

/** @type {Begin} */
export function offerToSkip(session, over) {
  const { stage, table, playback } = session;
  const dealt = session.opening?.length;
  if (session.opening) session.showOpening();
  if (!dealt) return;
  for (const { seat } of stage.characters) {
    const [key, values] = stage.view.where(table.state, seat);
    stage.describe(key, seat, values);
  }
  const thing = showUntil(over, stage.board, roundThing("next"));
  thing.classList.add("skip");
  const act = () => {
    thing.remove();
    playback.skipByHand();
  };
  stage.glow.offer({ thing, label: t("skip"), act }, over);
}
