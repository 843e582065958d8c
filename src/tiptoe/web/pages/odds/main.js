/** The odds page: how long a game is, whether it is fair, and a wheel for a class to spin. */

import { loadGame, loadGames } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { number } from "../../i18n/numbers.js";
import { openApp } from "../../shell/app.js";
import { fairnessVerdict, lengthVerdict, margin } from "../../shell/odds-sentences.js";
import { pageFrame } from "../../shell/page.js";
import { prepareTools } from "../../shell/tools.js";
import { Pace } from "../../stage/pace.js";
import { button } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { explain } from "../../ui/refusal.js";
import { recall } from "../../ui/storage.js";
import { chooser } from "./chooser.js";
import { Classroom } from "./classroom.js";
import { findings } from "./findings.js";

/** @import { Answer } from "../../backends/odds.js" */
/** @import { Edition } from "../../types.js" */

const [app, games] = await Promise.all([openApp("children"), loadGames()]);
const main = pageFrame("odds.title", "odds");
const status = el("p", { role: "status" });
// It changes with every round of games, so it is outside what a screen reader is told.
const sample = el("p", { class: "small-print" });
const results = div("findings");
const classroom = div("");
/** What the page is about: the wheel in the classroom, and the latest question. */
const shown = { spinner: "", question: new AbortController() };

/**
 * @param {Edition} edition
 * @param {number} players
 * @param {boolean} together
 */
async function show(edition, players, together) {
  const game = games[edition.game];
  // A spin that is under way goes on for as long as the wheel is the same.
  if (shown.spinner !== String(edition.spinner)) {
    classroom.replaceChildren(new Classroom(new Pace(app), game.paintSector, edition.spinner).node);
  }
  shown.spinner = String(edition.spinner);

  shown.question.abort();
  shown.question = new AbortController();
  const { signal } = shown.question;
  status.textContent = t("odds.working");
  sample.textContent = "";
  results.setAttribute("aria-busy", "true");
  const look = recall(`set-up.look.${edition.game}`, {});
  const planning = loadGame(edition.game, look).then(() => game.odds());
  let drawn = 0;
  const tell = async (/** @type {Answer} */ answer, isRough = true) => {
    const plan = await planning;
    // The charts would never hold still, so they wait until there is a good deal more to show.
    if (signal.aborted || (isRough && answer.games < 1.5 * drawn)) return;
    results.removeAttribute("aria-busy");
    redraw(findings(plan, edition, look, answer), drawn > 0);
    drawn = answer.games;
    const values = { games: number(answer.games), points: margin(answer) };
    sample.textContent = `${isRough ? t("odds.so-far", values) : ""} ${t("odds.margin", values)}`.trim();
    const verdicts = el("span", { class: "unseen" }, ` ${lengthVerdict(answer)} ${fairnessVerdict(answer)}`);
    if (!isRough) status.replaceChildren(t("odds.played", values), verdicts);
  };
  try {
    await tell(await app.backend.odds(edition, players, together, { signal, onrough: tell }), false);
  } catch (error) {
    if (signal.aborted) return;
    results.removeAttribute("aria-busy");
    status.textContent = explain(error);
    sample.textContent = "";
    const retry = button("again", t("odds.retry"), () => show(edition, players, together));
    results.replaceChildren(div("row", !Object(error).needsPython && retry));
  }
}

/**
 * @param {HTMLElement[]} sheets
 * @param {boolean} isSharper whether they answer the same question, so that the reader keeps their place
 */
function redraw(sheets, isSharper) {
  const controls = () => [...results.querySelectorAll("input, summary")];
  const before = isSharper ? controls() : [];
  const focused = document.activeElement;
  results.replaceChildren(...sheets);
  for (const [i, control] of controls().entries()) {
    const old = before[i];
    if (old?.tagName !== control.tagName) continue;
    if (old instanceof HTMLInputElement && old.value !== old.defaultValue)
      Object.assign(control, { value: old.value }).dispatchEvent(new Event("input"));
    if (old.parentElement?.hasAttribute("open")) control.parentElement?.setAttribute("open", "");
    if (old === focused && control instanceof HTMLElement) control.focus({ preventScroll: true });
  }
}

// The practice page links to the class's wheel, and findings that came later would push it out of sight.
const isForClass = location.hash === "#classroom";
main.append(
  await chooser(app.backend, games, show),
  ...(isForClass ? [classroom, status, sample, results] : [status, sample, results, classroom]),
  el("p", {}, t("odds.reconstructed")),
);
prepareTools(app);
