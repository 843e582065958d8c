/** Builds the editor's tabs from a game's description of them. */

import { t } from "../../i18n/i18n.js";
import { picture } from "../../ui/art.js";
import { div, el } from "../../ui/dom.js";
import { stepper } from "./inputs.js";
import { Row } from "./row.js";
import { rowTools, strip } from "./row-tools.js";

/** @import { EditorPlan, NumbersPlan } from "../../games/manifest.js" */
/** @import { Edition } from "../../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Tab } from "./tabs.js" */
/**
 * @typedef {object} Panels
 * @property {Row<any>} spaces
 * @property {Row<any>} sectors
 * @property {Tab[]} tabs
 * @property {EditorPlan["furnish"]} furnish
 */

/**
 * @param {Draft} draft
 * @param {EditorPlan} plan
 * @returns {Panels}
 */
export function buildPanels(draft, plan) {
  const [spaces, sectors] = [new Row(draft, plan.spaces), new Row(draft, plan.sectors)];
  const tabs = [
    {
      name: "spaces",
      key: plan.spaces.key,
      icon: picture("icons/editor"),
      content: [...rowTools(spaces), note(plan.spaces.about)],
    },
    {
      name: "spinner",
      key: plan.sectors.key,
      icon: plan.sectors.draw(plan.sectors.kinds.slice(-1)[0]),
      content: [note(t("editor.spinner.about")), strip(sectors), ...rowTools(sectors)],
    },
    ...plan.numbers.map((numbers) => numbersTab(draft, numbers)),
  ];
  return { spaces, sectors, tabs, furnish: plan.furnish };
}

/**
 * @param {Draft} draft
 * @param {NumbersPlan} plan
 * @returns {Tab}
 */
function numbersTab(draft, { key, icon, fields, heading, about }) {
  const steppers = fields.map(({ name, label, limits, icon }) => {
    const holder = (/** @type {Edition} */ edition) => (name ? edition[key] : edition);
    const field = stepper(
      label,
      limits,
      (count, typist) =>
        draft.edit((edition) => Object.assign(holder(edition), { [name ?? key]: count }), typist),
      icon && picture(icon),
    );
    draft.watch(() => field.show(holder(draft.edition)[name ?? key]));
    return field.node;
  });
  const [top, group] = [div("numbers-top"), div("steppers", ...steppers)];
  draft.watch(() => {
    top.replaceChildren(heading(draft.edition));
    group.classList.toggle("at-fault", draft.blames(key));
  });
  return { name: key, key, icon: picture(icon), content: [top, group, note(about)] };
}

/** @param {string} [text] */
function note(text) {
  return text && el("p", {}, text);
}
