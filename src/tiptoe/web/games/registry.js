/** Every game. A new one is a folder with a manifest, and its name here. */

import { loadArt } from "../ui/art.js";
import { el } from "../ui/dom.js";

/** @import { Games } from "../rules/records.js" */
/** @import { Look } from "../types.js" */
/** @import { Manifest } from "./manifest.js" */

export const GAME_NAMES = ["wake-daddy", "tooth-fairy"];

/**
 * Brings one game's rules or, for any other value, every game's, so that a reader can say what was meant.
 * @param {unknown} name
 * @returns {Promise<Games>}
 */
export async function loadRules(name) {
  const names = GAME_NAMES.filter((game) => game === name);
  const load = async (/** @type {string} */ game) => [game, (await import(`./${game}/rules/rules.js`)).RULES];
  return Object.fromEntries(await Promise.all((names.length ? names : GAME_NAMES).map(load)));
}

/**
 * Brings a game's manifest, with its drawings, style and rules.
 * @param {string} name
 * @param {Look | null} [look]
 * @returns {Promise<Manifest>}
 */
export async function loadGame(name, look) {
  const folder = new URL(`${name}/`, import.meta.url);
  const [game] = await Promise.all([
    import(`${folder}manifest.js`),
    loadStyle(`${folder}look.css`),
    loadArt(name),
    loadRules(name), // A served game needs them only once its server has gone, and cannot fetch them then.
  ]);
  await loadArt(...game.moreArt(look ?? {}));
  return game;
}

/** @returns {Promise<Record<string, Manifest>>} */
export async function loadGames() {
  return Object.fromEntries(await Promise.all(GAME_NAMES.map(async (name) => [name, await loadGame(name)])));
}

/**
 * It goes before the page's own style, which may then overrule it.
 * @param {string} href
 */
async function loadStyle(href) {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  await new Promise((onload, reject) => {
    const onerror = () => {
      link.remove();
      reject(new TypeError(`${href} did not arrive`));
    };
    const link = el("link", { rel: "stylesheet", href, onload, onerror });
    document.head.insertBefore(link, document.querySelector("link[href*='static/pages/']"));
  });
}
