/** Homework: the link's words, and one glowing thing that starts a game with them. */

import { hostTable } from "../../backends/my-tables.js";
import { GAME_NAMES } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { readHomework } from "../../people/homework.js";
import { keepPictures } from "../../people/media.js";
import { unlessRefused } from "../../people/people.js";
import { openApp } from "../../shell/app.js";
import { gamePicker } from "../../shell/game-picker.js";
import { lookFor } from "../../shell/look.js";
import { pageFrame } from "../../shell/page.js";
import { voiceNote } from "../../shell/voice-note.js";
import { wordCards } from "../../shell/word-cards.js";
import { TableRouter } from "../../table/router.js";
import { roundButton } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { explain } from "../../ui/refusal.js";

/** @import { Plan } from "../../types.js" */
/** @import { List } from "../../people/records.js" */

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());

const app = await openApp("children", "covers");
const main = pageFrame("homework", "words");
const homework = readHomework(location.hash.slice(1));
if (typeof homework === "string")
  main.append(div("sheet", el("p", { class: "problem" }, t(`homework.${homework}`))));
else await offer(homework);

/** @param {{lists: List[], plan: Plan}} homework */
async function offer({ lists, plan }) {
  const router = new TableRouter(app);
  let game = GAME_NAMES[0];
  const problem = el("p", { class: "problem", role: "alert" });
  const start = roundButton("play", t("set-up.play"), async () => {
    start.disabled = true;
    try {
      // The lists are kept, so that tomorrow's game goes on where today's stopped.
      await app.people.keep(
        ...lists.map((list) => /** @type {[string[], List]} */ ([["list", list.id], list])),
      );
      keepPictures(app, lists).catch(unlessRefused);
      const players = [{ name: "" }, { name: "", robot: true }];
      const seating = { seats: [], plan: { ...plan, lists: [lists.map(({ id }) => id)] } };
      const table = await hostTable(
        app.backend,
        { game, players, edition: "short", look: lookFor(game) },
        seating,
      );
      await router.open(table.id, "pushState");
    } catch (error) {
      problem.textContent = explain(error);
      start.disabled = false;
    }
  });
  start.dataset.next = "";
  const games = gamePicker(game, (chosen) => {
    game = chosen;
    start.focus();
  });
  const cards = div("sheet");
  main.append(
    div(
      "sheet homework",
      el("p", {}, t("homework.how")),
      div("forgiving", start),
      games,
      voiceNote(app),
      problem,
    ),
    cards,
  );
  cards.append(await wordCards(app, lists), el("small", {}, t("words.picture.credit")));
}
