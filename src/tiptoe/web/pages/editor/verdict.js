/** The strip under the board: what is wrong with the draft, or else how long and how fair it is. */

import { t } from "../../i18n/i18n.js";
import { number } from "../../i18n/numbers.js";
import {
  fairnessDetail,
  fairnessVerdict,
  lengthDetail,
  lengthVerdict,
  margin,
} from "../../shell/odds-sentences.js";
import { picture } from "../../ui/art.js";
import { button, field, select } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { keep, recall } from "../../ui/storage.js";
import { LiveCheck } from "./live-check.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {Backend} backend
 * @param {Draft} draft
 * @param {() => void} showFault
 * @returns {{node: HTMLElement, refresh: () => void}} it asks nothing of the lab while off the page
 */
export function verdictOn(backend, draft, showFault) {
  const playersKey = `draft-players.${draft.edition.game}`;
  const status = el("div", { role: "status" }, el("p", {}, t("editor.working")));
  const say = (/** @type {HTMLElement[]} */ ...lines) => {
    // Saying the same again would only make a screen reader repeat it.
    if (lines.map((line) => line.textContent).join("") !== status.textContent)
      status.replaceChildren(...lines);
  };

  /** @type {[string, string][]} */
  const counts = ["2", "3", "4"].map((count) => [count, count]);
  const menu = select(counts, recall(playersKey, "2"), (count) => {
    keep(playersKey, count);
    refresh();
  });
  const players = field(t("editor.players"), menu);
  const show = button(null, t("editor.show"), showFault);
  // It changes with every round of games, so it is outside what a screen reader is told.
  const sample = el("small", { class: "sample" });
  const node = div("appraisal", div("appraisal-words", status, sample), players, show);

  const liveCheck = new LiveCheck(backend, {
    waiting() {
      node.classList.add("waiting");
      status.removeAttribute("aria-busy");
    },
    checked(fault) {
      if (fault) sample.textContent = "";
      if (fault) settle(el("p", { class: "problem" }, fault.text));
      else if (draft.fault || !sample.textContent)
        say(el("p", {}, t("editor.playable"), " ", t("editor.working")));
      draft.blame(fault);
    },
    played(answer, warning, isRough) {
      status.setAttribute("aria-busy", String(isRough));
      sample.textContent = t("editor.margin", { games: number(answer.games), points: margin(answer) });
      settle(
        finding("long", lengthVerdict(answer), lengthDetail(answer)),
        warning
          ? el("p", { class: "problem" }, warning)
          : finding("odds", fairnessVerdict(answer), fairnessDetail(answer)),
      );
    },
    failed(trouble) {
      sample.textContent = "";
      settle(el("p", {}, trouble, " ", t("editor.safe")));
      draft.blame(null);
    },
  });

  /** @param {HTMLElement[]} lines */
  function settle(...lines) {
    node.classList.remove("waiting");
    say(...lines);
  }

  function refresh() {
    players.hidden = Boolean(draft.fault);
    show.hidden = !draft.fault;
    node.classList.toggle("faulty", Boolean(draft.fault));
    if (node.isConnected) liveCheck.ask(draft.edition, Number(menu.value));
    else liveCheck.stop();
  }

  draft.watch(refresh);
  return { node, refresh };
}

/**
 * @param {string} icon
 * @param {string} headline
 * @param {string} detail
 */
function finding(icon, headline, detail) {
  const words = el("span", {}, el("strong", {}, headline), " ", el("small", {}, detail), " ");
  return el("p", { class: "finding" }, picture(`icons/${icon}`), words);
}
