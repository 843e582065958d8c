/** The odds page: how long a game is, whether it is fair, and a wheel for a class to spin. */

import { loadGames } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { number } from "../../i18n/numbers.js";
import { openApp } from "../../shell/app.js";
import { fairnessVerdict, lengthVerdict } from "../../shell/odds-sentences.js";
import { pageFrame } from "../../shell/page.js";
import { Pace } from "../../stage/pace.js";
import { button } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { explain } from "../../ui/refusal.js";
import { chooser } from "./chooser.js";
import { Classroom } from "./classroom.js";
import { findings } from "./findings.js";

/** @import { Edition } from "../../types.js" */

const [app, games] = await Promise.all([openApp("children"), loadGames()]);
const main = pageFrame("odds.title", "odds");
const status = el("p", { role: "status" });
const results = div("findings");
const classroom = div("");
/** What the page is about: the wheel in the classroom, and the number of the latest question. */
const shown = { spinner: "", question: 0 };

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

  const question = ++shown.question;
  status.textContent = t("odds.working");
  results.setAttribute("aria-busy", "true");
  const [plan, reply] = await Promise.all([
    game.odds(),
    app.backend.odds(edition, players, together).catch((error) => ({ error })),
  ]);
  if (question !== shown.question) return;
  results.removeAttribute("aria-busy");
  if ("error" in reply) {
    status.textContent = explain(reply.error);
    const retry = button("again", t("odds.retry"), () => show(edition, players, together));
    results.replaceChildren(div("row", !reply.error.needsPython && retry));
  } else {
    const verdicts = el("span", { class: "unseen" }, ` ${lengthVerdict(reply)} ${fairnessVerdict(reply)}`);
    status.replaceChildren(t("odds.played", { games: number(reply.games) }), verdicts);
    results.replaceChildren(...findings(plan, edition, reply));
  }
}

main.append(
  await chooser(app.backend, games, show),
  status,
  results,
  classroom,
  el("p", {}, t("odds.reconstructed")),
);
