/** The odds page: how long a game is, whether it is fair, and a wheel for a class to spin. */

import { button } from "../common/controls.js";
import { div, el } from "../common/dom.js";
import { openPage } from "../common/page.js";
import { explain, t } from "../common/words.js";
import { askOdds } from "../odds/answer.js";
import { chooser } from "../odds/chooser.js";
import { Classroom } from "../odds/classroom.js";
import { findings } from "../odds/findings.js";
import { number } from "../odds/numbers.js";
import { fairnessVerdict, lengthVerdict } from "../odds/sentences.js";

/** @import { Edition } from "../common/types.js" */

const main = await openPage("odds.title", "odds", "children", "noises", "wake-daddy", "tooth-fairy");
const status = el("p", { role: "status" });
const results = div("findings");
const classroom = div("");
let spinner = "";
let questions = 0;

/**
 * @param {Edition} edition
 * @param {number} players
 */
async function show(edition, players) {
  // A class keeps its tally for as long as the wheel is the same.
  if (spinner !== String(edition.spinner)) classroom.replaceChildren(new Classroom(edition.spinner).node);
  spinner = String(edition.spinner);

  const question = ++questions;
  status.textContent = t("odds.working");
  results.setAttribute("aria-busy", "true");
  const reply = await askOdds(edition, players).catch(explain);
  if (question !== questions) return;
  results.removeAttribute("aria-busy");
  if (typeof reply === "string") {
    status.textContent = reply;
    results.replaceChildren(
      div(
        "row",
        button("again", t("odds.retry"), () => show(edition, players)),
      ),
    );
  } else {
    const verdicts = el("span", { class: "unseen" }, ` ${lengthVerdict(reply)} ${fairnessVerdict(reply)}`);
    status.replaceChildren(t("odds.played", { games: number(reply.games) }), verdicts);
    results.replaceChildren(...findings(edition, reply));
  }
}

main.append(await chooser(show), status, results, classroom, el("p", {}, t("odds.reconstructed")));
