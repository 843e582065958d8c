/** Makes a kit to print: the game, its edition and look, the paper, and any word cards. */

import { keptEditions, ourEditions } from "../../backends/editions.js";
import { GAME_NAMES } from "../../games/registry.js";
import { language, languages, t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { gamePicker } from "../../shell/game-picker.js";
import { lookFields, lookFor } from "../../shell/look.js";
import { pageFrame } from "../../shell/page.js";
import { wordChooser } from "../../shell/word-chooser.js";
import { STATIC_SITE, url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { button, field, select, toggle } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { sentence } from "../../ui/language.js";
import { explain, persist, Refusal } from "../../ui/refusal.js";
import { keep, recall, setAddress } from "../../ui/storage.js";
import { showLookMenus } from "./look-menus.js";

/** The countries whose printers hold Letter paper. */
const LETTER = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR)\b/i;

const { backend } = await openApp("covers");
const main = pageFrame("print.title", "print");
const [address, ...offers] = await Promise.all([
  persist(() => backend.address()),
  ...GAME_NAMES.map((game) => ourEditions(backend, game)),
]);

// The choices are kept in the address, and the words on the device, so that a reload loses nothing.
const asked = new URLSearchParams(location.search);
const firstGame = among(GAME_NAMES, "game") ?? GAME_NAMES[0];
const order = {
  game: firstGame,
  edition: asked.get("edition") ?? "",
  look: STATIC_SITE ? {} : lookFor(firstGame),
  paper: among(["a4", "letter"], "paper") ?? (LETTER.test(navigator.language) ? "letter" : "a4"),
  language: among(Object.keys(languages()), "kit-language") ?? language(),
  low_ink: !STATIC_SITE && asked.has("low-ink"),
  words: STATIC_SITE ? [] : recall("print.words", /** @type {string[]} */ ([])),
  base: STATIC_SITE ? undefined : (address.url ?? url("")),
};
const form = { making: false };

const editionField = div("");
const lookField = div("print-look");
const contents = el("p");
const progress = el("p", { role: "status" });
const problem = el("p", { class: "problem", role: "alert" });
const chooser = wordChooser(backend, {
  label: t("print.words"),
  words: order.words,
  onchange: setter("words"),
});
const make = button("download", t("print.make"), makeKit);
make.classList.add("main");

/**
 * @param {string[]} choices
 * @param {string} key
 */
function among(choices, key) {
  return choices.find((choice) => choice === asked.get(key));
}

/**
 * @template {keyof typeof order} Key
 * @param {Key} key
 */
function setter(key) {
  return (/** @type {(typeof order)[Key]} */ value) => {
    order[key] = value;
    remember();
    if (!form.making) fail("");
  };
}

function remember() {
  const { game, edition, look, paper, low_ink, words } = order;
  const fields = { game, edition, ...lookFields(look), paper, "kit-language": order.language };
  setAddress(url(`print?${new URLSearchParams(fields)}${low_ink ? "&low-ink" : ""}`));
  keep("print.words", words);
}

/** The kept ones are read afresh, as the editor may have changed them since this page opened. */
function editions() {
  const all = [...offers[GAME_NAMES.indexOf(order.game)], ...keptEditions(order.game)];
  return { all, chosen: all.find(({ id }) => id === order.edition) ?? all[0] };
}

function showEditions() {
  const { all, chosen } = editions();
  /** @type {[string, string][]} */
  const options = all.map(({ id, label }) => [id, label]);
  editionField.replaceChildren(field(t("print.edition"), select(options, chosen.id, setter("edition"))));
}

function showGame() {
  showEditions();
  contents.textContent = t(`print.holds.${order.game}`);
  const menus = div("tiles");
  lookField.replaceChildren(menus);
  if (!STATIC_SITE) showLookMenus(menus, order.game, order.look, setter("look"));
}

async function makeKit() {
  if (form.making) return;
  form.making = true;
  problem.replaceChildren();
  progress.textContent = t("print.making");
  try {
    if (!(await chooser.ready())) return fail(t("print.check-words"));
    const body = { ...order, edition: editions().chosen.edition };
    const isSaved = await download(await backend.kit(body), `tiptoe-${body.game}.pdf`);
    progress.textContent = t(isSaved ? "print.done" : "download.cancelled");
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
  order.look = lookFor(game);
  setter("game")(game);
  showGame();
});
showGame();
for (const event of ["storage", "pageshow"]) addEventListener(event, showEditions);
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
    lookField,
    STATIC_SITE
      ? el("p", {}, t("print.ready-only"))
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
