/** The parts of the grown-ups' menu that every page has: the settings, and the grown-ups' pages. */

import { language, languages, t } from "../i18n/i18n.js";
import { url } from "../ui/address.js";
import { button, field, select, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, el } from "../ui/dom.js";
import { DEVICE_VOICE } from "../ui/settings.js";
import { backupSection } from "./backup.js";
import { voiceNote } from "./voice-note.js";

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
 * What a parent needs at bedtime comes first, and the rest is under More.
 * @param {App} app
 * @param {{first: Child[], more?: Child[]}} [own] what belongs to the game that it is opened from
 */
export function openMenu(app, own) {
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
  /** @param {("voice" | "effects" | "music" | "gentle" | "hands" | "low")[]} names */
  const switches = (...names) =>
    names.map((name) =>
      toggle(t(`setting.${name}`), settings[name], (on) => settings.change({ [name]: on })),
    );
  const pages = div("tiles", ...links);
  const more = el(
    "details",
    {},
    el("summary", {}, t("menu.more")),
    own?.more && div("tiles", ...own.more),
    own && pages,
    el("h3", {}, t("menu.settings")),
    div(
      "tiles",
      ...switches("hands", "low"),
      choice(settings, "speed", ["slow", "normal", "fast"]),
      choice(settings, "motion", ["auto", "reduced", "full"]),
      field(t("setting.language"), select(Object.entries(languages()), language(), changeLanguage)),
      voices,
    ),
    voiceNote(app),
    !backend.can("invite") && el("p", {}, t("needs-python.invitations")),
    ...backupSection(app),
    el("p", {}, t("unofficial")),
  );
  const dialog = openDialog(
    t("menu"),
    own ? div("tiles", ...own.first) : pages,
    div("tiles", ...switches("voice", "effects", "music", "gentle")),
    more,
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
