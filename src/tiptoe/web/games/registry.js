/** Every game. A new one is a folder with a manifest, and its name here. */

import { loadArt } from "../ui/art.js";
import { el } from "../ui/dom.js";

/** @import { Look } from "../types.js" */
/** @import { Manifest } from "./manifest.js" */

export const GAME_NAMES = ["wake-daddy", "tooth-fairy"];

/**
 * Brings a game's manifest, with its drawings and its style.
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
