/** The parts of the grown-ups' menu that every page has: the settings, and the grown-ups' pages. */

import { onVoicesChange, say, voices } from "../sound/narrator.js";
import { url } from "./api.js";
import { button, field, select, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { div, el } from "./dom.js";
import { changeSettings, settings } from "./settings.js";
import { LANGUAGES, language, t } from "./words.js";

/** @import { Child } from "./dom.js" */

/** Each page's address, with its icon. */
const PAGES = {
  words: "words",
  editor: "editor",
  odds: "odds",
  print: "print",
  parts: "parts",
  watch: "open",
  privacy: "privacy",
};

const voiceChoice = div("");
onVoicesChange(() => voiceChoice.isConnected && listVoices());

/** @param {Child[]} first what belongs to the page that it is opened from */
export function openMenu(...first) {
  listVoices();
  const links = Object.entries(PAGES).map(([page, icon]) => button(icon, t(`menu.${page}`), url(page)));
  return openDialog(
    t("menu"),
    ...first,
    el("h3", {}, t("menu.settings")),
    div(
      "tiles",
      toggle(t("setting.voice"), settings.voice, (voice) => changeSettings({ voice })),
      toggle(t("setting.effects"), settings.effects, (effects) => changeSettings({ effects })),
      toggle(t("setting.gentle"), settings.gentle, (gentle) => changeSettings({ gentle })),
      choice("speed", ["slow", "normal", "fast"]),
      choice("motion", ["auto", "reduced", "full"]),
      field(t("setting.language"), select(Object.entries(LANGUAGES), language(), changeLanguage)),
      voiceChoice,
    ),
    el("h3", {}, t("menu.more")),
    div("tiles", ...links),
    el("p", {}, t("unofficial")),
  );
}

/**
 * @param {"speed" | "motion"} name
 * @param {string[]} values
 */
function choice(name, values) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [value, t(`setting.${name}.${value}`)]);
  return field(
    t(`setting.${name}`),
    select(options, settings[name], (value) => changeSettings({ [name]: value })),
  );
}

function listVoices() {
  /** @type {[string, string][]} */
  const options = voices().map(({ uri, name, online }) => [
    uri,
    online ? t("setting.voice.online", { name }) : name,
  ]);
  const control = select(
    [["", t(options.length ? "setting.voice.auto" : "setting.voice.none")], ...options],
    settings.voiceName,
    (voiceName) => {
      changeSettings({ voiceName });
      say(t("setting.voice.sample"), { always: true });
    },
  );
  voiceChoice.replaceChildren(field(t("setting.voice.which"), control));
}

/** @param {string} chosen */
function changeLanguage(chosen) {
  changeSettings({ language: chosen, voiceName: "" });
  location.reload(); // A game is on the server, so nothing is lost.
}
