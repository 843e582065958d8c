/** How a grown-up likes to practise, which this device remembers. */

import { MOST_PER_TURN, MOST_REPEATS } from "../../backends/practice-limits.js";
import { partsOf } from "../../backends/word-pictures.js";
import { t } from "../../i18n/i18n.js";
import { field, select, toggle } from "../../ui/controls.js";
import { div, range } from "../../ui/dom.js";
import { keep, recall } from "../../ui/storage.js";

/** @import { Lists } from "../../backends/backend.js" */
/** @import { Pictures } from "../../backends/roster.js" */
/** @import { Character } from "../../stage/characters.js" */
/**
 * Both kinds of list are held, so that changing one's mind loses neither.
 * @typedef {object} Plan
 * @property {boolean} shared
 * @property {string[]} everyones
 * @property {string[][]} own
 * @property {Pictures} pictures
 * @property {number} repeats
 * @property {number} perTurn
 * @property {boolean} spoken
 */

/** @returns {Plan} */
export function lastPlan() {
  const usual = { shared: true, everyones: [], own: [], pictures: {}, repeats: 1, perTurn: 1, spoken: false };
  return { ...usual, ...recall("practice.plan", {}) };
}

/** @param {Plan} plan */
export function rememberPlan(plan) {
  keep("practice.plan", plan);
}

/**
 * A table's lists, with whatever they leave unsaid taken from last time.
 * @param {Lists} practice
 * @param {Character[]} characters
 * @returns {Plan}
 */
export function planOf({ lists, repeats, per_turn = 1 }, characters) {
  const parts = lists.map((words) => words.map(partsOf));
  const own = parts.map((words) => words.map(({ word }) => word));
  const theirs = characters.filter(isChild).map(({ seat }) => own[seat]);
  if (!theirs.some((words) => words.length)) return lastPlan();
  const shared = new Set(theirs.map((words) => words.join("\n"))).size === 1;
  const pictures = Object.fromEntries(parts.flat().map(({ word, picture }) => [word, picture]));
  const pictured = parts.flat().find(({ picture }) => picture);
  const spoken = pictured ? !pictured.unsaid : lastPlan().spoken;
  const words = shared ? { everyones: theirs[0] } : { own };
  return { ...lastPlan(), repeats, perTurn: per_turn, spoken, shared, pictures, ...words };
}

/**
 * @param {Plan} plan which is changed in place
 * @param {(plan: Plan) => unknown} onchange
 */
export function planFields(plan, onchange) {
  const change = (/** @type {Partial<Plan>} */ changes) => onchange(Object.assign(plan, changes));
  const repeats = select(
    range(MOST_REPEATS).map((i) => [String(i + 1), t("words.times", { count: i + 1 })]),
    String(plan.repeats),
    (value) => change({ repeats: Number(value) }),
  );
  const perTurn = select(
    range(MOST_PER_TURN).map((i) => [String(i + 1), String(i + 1)]),
    String(plan.perTurn),
    (value) => change({ perTurn: Number(value) }),
  );
  return [
    div("tiles", field(t("words.per-turn"), perTurn), field(t("words.repeats"), repeats)),
    toggle(t("words.spoken"), plan.spoken, (spoken) => change({ spoken })),
  ];
}

/** @param {Character} character */
export function isChild({ look }) {
  return look !== "robot";
}
