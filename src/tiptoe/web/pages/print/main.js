/** Makes a kit to print: the game, its edition, the paper, and any word cards. */

import { editionsOf } from "../../backends/editions.js";
import { GAME_NAMES } from "../../games/registry.js";
import { language, languages, t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { gamePicker } from "../../shell/game-picker.js";
import { pageFrame } from "../../shell/page.js";
import { wordChooser } from "../../shell/word-chooser.js";
import { STATIC_SITE, url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { button, field, select, toggle } from "../../ui/controls.js";
import { div, download, el } from "../../ui/dom.js";
import { sentence } from "../../ui/language.js";
import { explain, persist, Refusal } from "../../ui/refusal.js";

/** The countries whose printers hold Letter paper. */
const LETTER = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR)\b/i;

const { backend } = await openApp("covers");
const main = pageFrame("print.title", "print");
const [address, ...offers] = await Promise.all([
  persist(() => backend.address()),
  ...GAME_NAMES.map((game) => editionsOf(backend, game)),
]);

const asked = new URLSearchParams(location.search);
const order = {
  game: GAME_NAMES.find((game) => game === asked.get("game")) ?? GAME_NAMES[0],
  paper: LETTER.test(navigator.language) ? "letter" : "a4",
  language: language(),
  low_ink: false,
  words: /** @type {string[]} */ ([]),
  base: address.url ?? url(""),
};
const form = { editionId: asked.get("edition"), making: false };

const editionField = div("");
const contents = el("p");
const progress = el("p", { role: "status" });
const problem = el("p", { class: "problem", role: "alert" });
const chooser = wordChooser(backend, { label: t("print.words"), onchange: setter("words") });
const make = button("download", t("print.make"), makeKit);
make.classList.add("main");

/**
 * @template {keyof typeof order} Key
 * @param {Key} key
 */
function setter(key) {
  return (/** @type {(typeof order)[Key]} */ value) => {
    order[key] = value;
  };
}

function editions() {
  const all = offers[GAME_NAMES.indexOf(order.game)];
  return { all, chosen: all.find(({ id }) => id === form.editionId) ?? all[0] };
}

function showGame() {
  const { all, chosen } = editions();
  /** @type {[string, string][]} */
  const options = all.map(({ id, label }) => [id, label]);
  const menu = select(options, chosen.id, (id) => {
    form.editionId = id;
  });
  editionField.replaceChildren(field(t("print.edition"), menu));
  contents.textContent = t(`print.holds.${order.game}`);
}

async function makeKit() {
  if (form.making) return;
  form.making = true;
  problem.replaceChildren();
  progress.textContent = t("print.making");
  try {
    if (!(await chooser.ready())) return fail(t("print.check-words"));
    const body = { ...order, edition: editions().chosen.edition };
    download(await backend.kit(body), `tiptoe-${body.game}.pdf`);
    progress.textContent = t("print.done");
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "cannot-draw")) return fail(explain(error));
    fail(sentence("print.cannot-draw", { text: error.path[0], letter: error.path[1] }));
  } finally {
    form.making = false;
  }
}

/** @param {string | Node} message */
function fail(message) {
  progress.textContent = "";
  problem.replaceChildren(message);
}

/** @type {[string, string][]} */
const papers = [
  ["a4", "A4"],
  ["letter", t("print.letter")],
];
const games = gamePicker(order.game, (game) => {
  order.game = game;
  showGame();
});
showGame();
main.classList.add("print");
main.append(
  div(
    "sheet",
    games,
    contents,
    div(
      "tiles",
      editionField,
      field(t("print.paper"), select(papers, order.paper, setter("paper"))),
      field(t("print.language"), select(Object.entries(languages()), order.language, setter("language"))),
    ),
    STATIC_SITE
      ? el("p", {}, t("needs-python.kit-extras"))
      : toggle(t("print.low-ink"), order.low_ink, setter("low_ink")),
  ),
  ...(STATIC_SITE ? [] : [div("sheet", chooser.node)]),
  div(
    "sheet print-finish",
    div("row", make, progress),
    problem,
    !STATIC_SITE &&
      el(
        "p",
        { class: "print-tip" },
        picture("icons/parts"),
        t(address.local_only ? "print.local" : "print.qr"),
      ),
  ),
);
