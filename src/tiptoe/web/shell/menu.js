/** The parts of the grown-ups' menu that every page has: the settings, and the grown-ups' pages. */

import { language, languages, t } from "../i18n/i18n.js";
import { url } from "../ui/address.js";
import { button, field, select, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { DEVICE_VOICE } from "../ui/settings.js";
import { backupSection } from "./backup.js";

/** @import { Narrator } from "../narrator/narrator.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Settings } from "../ui/settings.js" */
/** @import { App } from "./app.js" */

/** Each page's address, with its icon. */
const PAGES = {
  words: "words",
  family: "microphone",
  editor: "editor",
  odds: "odds",
  print: "print",
  parts: "parts",
  watch: "open",
  privacy: "privacy",
};

/**
 * @param {App} app
 * @param {Child[]} first what belongs to the page that it is opened from
 */
export function openMenu(app, ...first) {
  const { settings, narrator, backend } = app;
  const voices = div("");
  let isRecorded = true;
  const listVoices = () => voices.replaceChildren(voiceChoice(settings, narrator, isRecorded));
  listVoices();
  narrator.recordings.exist().then((exist) => {
    isRecorded = exist;
    if (!exist) listVoices();
  });
  narrator.deviceVoice.addEventListener("change", listVoices);
  /** @param {string} language */
  const changeLanguage = (language) => {
    settings.change({ language, voiceName: settings.voiceName && DEVICE_VOICE });
    location.reload(); // Every move is stored, so nothing is lost.
  };
  const links = Object.entries(PAGES).map(([page, icon]) => button(icon, t(`menu.${page}`), url(page)));
  const dialog = openDialog(
    t("menu"),
    ...first,
    el("h3", {}, t("menu.settings")),
    div(
      "tiles",
      toggle(t("setting.voice"), settings.voice, (voice) => settings.change({ voice })),
      toggle(t("setting.effects"), settings.effects, (effects) => settings.change({ effects })),
      toggle(t("setting.gentle"), settings.gentle, (gentle) => settings.change({ gentle })),
      toggle(t("setting.hands"), settings.hands, (hands) => settings.change({ hands })),
      toggle(t("setting.low"), settings.low, (low) => settings.change({ low })),
      choice(settings, "speed", ["slow", "normal", "fast"]),
      choice(settings, "motion", ["auto", "reduced", "full"]),
      field(t("setting.language"), select(Object.entries(languages()), language(), changeLanguage)),
      voices,
    ),
    el("h3", {}, t("menu.more")),
    div("tiles", ...links),
    !backend.can("invite") && el("p", {}, t("needs-python.invitations")),
    ...backupSection(app),
    el("p", {}, t("unofficial")),
  );
  dialog.addEventListener("close", () => narrator.deviceVoice.removeEventListener("change", listVoices));
}

/**
 * @param {Settings} settings
 * @param {"speed" | "motion"} name
 * @param {string[]} values
 */
function choice(settings, name, values) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [value, t(`setting.${name}.${value}`)]);
  return field(
    t(`setting.${name}`),
    select(options, settings[name], (value) => settings.change({ [name]: value })),
  );
}

/**
 * @param {Settings} settings
 * @param {Narrator} narrator
 * @param {boolean} isRecorded whether the page's language has a voice of our own
 */
function voiceChoice(settings, narrator, isRecorded) {
  const voices = narrator.deviceVoice.voices();
  /** @type {[string, string][]} */
  const options = [];
  if (isRecorded) options.push(["", t("setting.voice.ours")]);
  else options.push(["", t(voices.length ? "setting.voice.auto" : "setting.voice.none")]);
  if (voices.length) options.push([DEVICE_VOICE, t("setting.voice.device")]);
  else if (settings.voiceName) options.push([DEVICE_VOICE, t("setting.voice.none")]);
  for (const { uri, name, online } of voices)
    options.push([uri, online ? t("setting.voice.online", { name }) : name]);
  // A voice that has left the device gives way to the best that remains.
  const chosen = options.some(([value]) => value === settings.voiceName) ? settings.voiceName : DEVICE_VOICE;
  const control = select(options, chosen, (voiceName) => {
    settings.change({ voiceName });
    narrator.say("setting.voice.sample", {}, { always: true });
  });
  return field(t("setting.voice.which"), control);
}
