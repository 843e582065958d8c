import { t } from "../../i18n/i18n.js";
import { openApp } from "../../shell/app.js";
import { pageFrame } from "../../shell/page.js";
import { el } from "../../ui/dom.js";

const { backend } = await openApp();
const main = pageFrame("menu.privacy", "privacy");
const topics = backend.can("invite")
  ? ["nothing", "server", "device", "who", "voice", "credit", "delete"]
  : ["nothing", "host", "device", "voice", "credit"];
for (const topic of topics) {
  const [title, text] = [t(`privacy.${topic}`), t(`privacy.${topic}.text`)];
  main.append(el("section", { class: "sheet" }, el("h2", {}, title), el("p", {}, text)));
}
