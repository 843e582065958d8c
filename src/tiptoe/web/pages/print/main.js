/** Makes a kit to print: the game, its edition and look, the paper, and any word cards. */

import { addressOf, askedEdition, keptEditions, ourEditions } from "../../backends/editions.js";
import { GAME_NAMES } from "../../games/registry.js";
import { language, languages, t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { gamePicker } from "../../shell/game-picker.js";
import { lookFields, lookFor } from "../../shell/look.js";
import { pageFrame } from "../../shell/page.js";
import { shareBoard } from "../../shell/share-board.js";
import { prepareTools } from "../../shell/tools.js";
import { wordChooser } from "../../shell/word-chooser.js";
import { url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { button, field, select, toggle } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { withCommands } from "../../ui/language.js";
import { printOnly } from "../../ui/print-only.js";
import { explain } from "../../ui/refusal.js";
import { keep, recall, setAddress } from "../../ui/storage.js";
import { isInTheFont } from "./alphabet.js";
import { showLookMenus } from "./look-menus.js";
import { otherPagesOf } from "./other-pages.js";

/** The countries whose printers hold Letter paper. */
const LETTER = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|SV|PR)\b/i;

/** In place of an id, until a board is chosen instead of one that a link failed to bring. */
const MISSING = "missing";

const app = await openApp("covers");
const { backend } = app;
const canMake = backend.can("jobs");
const main = pageFrame("print.title", "print");
const offers = await Promise.all(GAME_NAMES.map((game) => ourEditions(backend, game)));

// The choices are kept in the address, and the words on the device, so that a reload loses nothing.
const asked = new URLSearchParams(location.search);
const firstGame = among(GAME_NAMES, "game") ?? GAME_NAMES[0];
const first = await askedEdition([...offers[GAME_NAMES.indexOf(firstGame)], ...keptEditions(firstGame)]);
// The browser can print the rules only in the page's own language.
const kitLanguages = Object.entries(languages()).filter(
  ([code, name]) => isInTheFont(name) || code === language(),
);
const order = {
  game: firstGame,
  edition: first?.id ?? MISSING,
  look: lookFor(firstGame),
  paper: among(["a4", "letter"], "paper") ?? (LETTER.test(navigator.language) ? "letter" : "a4"),
  language:
    among(
      kitLanguages.map(([code]) => code),
      "kit-language",
    ) ?? language(),
  low_ink: canMake && asked.has("low-ink"),
  words: canMake ? recall("print.words", /** @type {string[]} */ ([])) : [],
  /** @type {boolean | undefined} until it is chosen */
  qr: asked.has("qr") ? asked.get("qr") === "true" : undefined,
};
const form = { making: false };

const editionField = div("");
const lookField = div("print-look");
const contents = el("p");
const progress = el("p", { role: "status" });
const problem = el("p", { class: "problem", role: "alert" });
const otherPages = div("row");
const chooser = wordChooser(backend, {
  label: t("print.words"),
  words: order.words,
  onchange: setter("words"),
});
const code = toggle(t("print.with-qr"), false, setter("qr"));
const aboutCode = el("span", {}, t("print.qr"));
const tip = el("p", { class: "print-tip" }, picture("icons/parts"), aboutCode);
const share = button("link", t("board.share"), () => {
  const { chosen } = editions();
  if (chosen) shareBoard(backend, chosen, "print");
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
    showCode();
    otherPages.replaceChildren();
    if (!form.making) fail("");
  };
}

function remember() {
  const { look, paper, low_ink, qr, words } = order;
  const fields = { ...lookFields(look), paper, "kit-language": order.language };
  const switches = { ...(low_ink && { "low-ink": "" }), ...(qr !== undefined && { qr: String(qr) }) };
  const { chosen } = editions();
  if (chosen) setAddress(url(`print${addressOf(chosen, { ...fields, ...switches })}`));
  if (canMake) keep("print.words", words);
}

/** The kept ones are read afresh, as the editor may have changed them since this page opened. */
function editions() {
  const all = [...offers[GAME_NAMES.indexOf(order.game)], ...keptEditions(order.game)];
  if (first?.id === "link" && order.game === firstGame) all.push(first);
  return { all, chosen: all.find(({ id }) => id === order.edition) };
}

function showEditions() {
  const { all, chosen } = editions();
  /** @type {[string, string][]} */
  const options = all.map(({ id, label }) => [id, label]);
  if (!chosen) options.unshift([order.edition, "…"]);
  editionField.replaceChildren(field(t("print.edition"), select(options, order.edition, setter("edition"))));
  if (!chosen) fail(t("board.missing"));
}

/** A ready-made kit has no code, and saves a static site's wait for one that is made to order. */
function hasCode() {
  const isReadyMade = editions().chosen?.shipped && !order.low_ink && !order.words.length;
  return canMake && (order.qr ?? (backend.can("invite") || !isReadyMade));
}

function showCode() {
  const box = /** @type {HTMLInputElement} */ (code.querySelector("input"));
  box.checked = hasCode();
  tip.hidden = !box.checked;
}

function showGame() {
  showEditions();
  showCode();
  contents.textContent = t(`print.holds.${order.game}`);
  const menus = div("tiles");
  lookField.replaceChildren(menus);
  if (canMake) showLookMenus(menus, order.game, order.look, setter("look"));
}

async function makeKit() {
  if (form.making) return;
  form.making = true;
  problem.replaceChildren();
  progress.textContent = t("print.making");
  try {
    if (!(await chooser.ready())) return fail(t("print.check-words"));
    const { chosen } = editions();
    if (!chosen) return fail(t("board.missing"));
    const { qr: _, look, ...rest } = order;
    const site = (await backend.address()).url ?? url(backend.can("invite") ? "" : "parts");
    const body = {
      ...rest,
      words: order.words.every(isInTheFont) ? order.words : [],
      edition: chosen.edition,
      ...(canMake && { look }),
      ...(hasCode() && { base: site }),
    };
    const [pdf, pages] = await Promise.all([
      backend.kit(body),
      otherPagesOf(app, chosen, { ...body, words: order.words }),
    ]);
    if (pages.length) {
      const print = button("print", t("print.rest"), () => printOnly(...pages));
      otherPages.replaceChildren(el("p", {}, t("print.by-browser")), print);
    }
    const isSaved = await download(pdf, `tiptoe-${body.game}.pdf`);
    progress.textContent = t(isSaved ? "print.done" : "download.cancelled");
  } catch (error) {
    fail(explain(error));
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
  order.game = game;
  order.edition = (editions().chosen ?? editions().all[0]).id;
  setter("game")(game);
  showGame();
});
showGame();
addEventListener("hashchange", () => location.reload());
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
      field(t("print.language"), select(kitLanguages, order.language, setter("language"))),
    ),
    lookField,
    canMake
      ? div("tiles", toggle(t("print.low-ink"), order.low_ink, setter("low_ink")), code)
      : el("p", {}, t("print.ready-only")),
  ),
  ...(canMake ? [div("sheet", chooser.node)] : []),
  div("sheet print-finish", div("row", make, share, progress), otherPages, problem, tip),
);
prepareTools(app);
backend.address().then(
  ({ local_only }) => local_only && aboutCode.replaceChildren(...withCommands(t("print.local"))),
  (error) => fail(explain(error)),
);
