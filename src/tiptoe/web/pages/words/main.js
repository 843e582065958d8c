/** Practice words: choosing who plays, or the page of one `child` or `list`. */

import { t } from "../../i18n/i18n.js";
import { keepPictures } from "../../people/media.js";
import { unlessRefused } from "../../people/people.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { prepareTools } from "../../shell/tools.js";
import { div, el } from "../../ui/dom.js";
import { reloadIfLost } from "../../ui/reconnect.js";
import { explain } from "../../ui/refusal.js";
import { childPage } from "./child-page.js";
import { listPage } from "./list-page.js";
import { startPage } from "./start-page.js";

// A table opens inside this page, so going back or forward is a fresh start at that address.
addEventListener("popstate", () => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const asked = new URLSearchParams(location.search);
const app = await openApp("children", "covers");
const main = pageFrame("menu.words", "words");
main.classList.add("word-page");
try {
  const [roster] = await Promise.all([app.people.roster(), app.family.ready]);
  const [person, list] = [roster.person(asked.get("child")), asked.get("list")];
  const broughtIn = app.people.catchUp(app.backend);
  if (list !== null) main.append(listPage(app, roster, list, person));
  else if (person) main.append(...(await childPage(app, roster, person, broughtIn)));
  else main.append(...(await startPage(app, roster, broughtIn)));
  app.people.flush();
  keepPictures(app, roster.lists).catch(unlessRefused);
} catch (error) {
  if (!reloadIfLost(app.database))
    main.append(div("sheet", el("p", { class: "problem", role: "alert" }, explain(error))));
}
main.append(el("p", { class: "word-note" }, t("words.note")));
prepareTools(app);
