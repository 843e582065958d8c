import { el } from "../common/dom.js";
import { openPage } from "../common/page.js";
import { t } from "../common/words.js";

const main = await openPage("menu.privacy", "privacy");
for (const topic of ["nothing", "server", "device", "who", "voice", "delete"]) {
  const [title, text] = [t(`privacy.${topic}`), t(`privacy.${topic}.text`)];
  main.append(el("section", { class: "sheet" }, el("h2", {}, title), el("p", {}, text)));
}
