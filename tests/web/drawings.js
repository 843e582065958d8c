/** Gives ui/art.js a game's drawings straight from their files, for layouts that go by a drawing's size. */

import { readdirSync, readFileSync } from "node:fs";
import { loadArt } from "../../src/tiptoe/web/ui/art.js";

export async function loadDrawings(game) {
  const folder = new URL(`../../src/tiptoe/web/games/${game}/art/`, import.meta.url);
  const named = (file) => [file.replace(".svg", ""), readFileSync(new URL(file, folder), "utf8")];
  globalThis.fetch = async () => Response.json(Object.fromEntries(readdirSync(folder).map(named)));
  await loadArt(game);
}
