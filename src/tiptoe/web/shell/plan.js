/** How a grown-up likes to practise, which this device remembers. */

import { t } from "../i18n/i18n.js";
import { MOST_PER_TURN, MOST_REPEATS } from "../people/limits.js";
import { field, select, toggle } from "../ui/controls.js";
import { div, range } from "../ui/dom.js";
import { keep, recall } from "../ui/storage.js";

/** @import { Plan } from "../types.js" */

/** @returns {Plan} */
export function lastPlan() {
  const {
    repeats = 1,
    perTurn = 1,
    spoken = false,
  } = recall("practice.plan", /** @type {Partial<Plan>} */ ({}));
  return { repeats, perTurn, spoken };
}

/**
 * @param {Plan} plan which is changed in place
 * @param {() => unknown} [onchange]
 */
export function planFields(plan, onchange) {
  /** @param {Partial<Plan>} changes */
  const change = (changes) => {
    Object.assign(plan, changes);
    keep("practice.plan", { ...lastPlan(), ...changes });
    onchange?.();
  };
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
