import { t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { el } from "../../ui/dom.js";

await openApp();
const main = pageFrame("menu.privacy", "privacy");
for (const topic of ["nothing", "server", "device", "who", "voice", "delete"]) {
  const [title, text] = [t(`privacy.${topic}`), t(`privacy.${topic}.text`)];
  main.append(el("section", { class: "sheet" }, el("h2", {}, title), el("p", {}, text)));
}
