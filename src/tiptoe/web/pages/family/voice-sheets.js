/** What the whole family records: the sleeper, the narrator's lines, their own noises and practice words. */

import { keptEditions } from "../../backends/editions.js";
import { GAME_NAMES, loadGame } from "../../games/registry.js";
import { t } from "../../i18n/i18n.js";
import { useOf } from "../../narrator/own-voices.js";
import { inPhrase } from "../../people/phrases.js";
import { revised } from "../../people/records.js";
import { SOUND } from "../../shell/family.js";
import { lookFor } from "../../shell/look.js";
import { Tasks } from "../../shell/tasks.js";
import { button, field, select } from "../../ui/controls.js";
import { div, el, present } from "../../ui/dom.js";
import { Recorder } from "./recorder.js";

/** @import { Recordable, VoicesPlan } from "../../games/manifest.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Album } from "./album.js" */

/** As high as the shipped boards count. */
const NUMBERS = [1, 2, 3, 4, 5, 6];

/** @param {Album} album */
export async function voiceSheets(album) {
  const plans = await Promise.all(
    GAME_NAMES.map(async (game) => (await loadGame(game, lookFor(game))).voices()),
  );
  const noises = GAME_NAMES.flatMap((game, i) =>
    keptEditions(game).flatMap(({ edition }) => plans[i].ownSounds?.(edition) ?? []),
  );
  const distinct = [...new Map(noises.map((noise) => [noise.sound, noise])).values()];
  return present([
    ...GAME_NAMES.map((game, i) => {
      const cast = plans[i].cast?.(lookFor(game));
      return cast && castSheet(album, cast);
    }),
    linesSheet(album, plans),
    distinct.length > 0 && sheet("family.noises", buttonsFor(album, "family.noises", distinct)),
    album.roster.lists.length > 0 && wordsSheet(album),
  ]);
}

/**
 * @param {Album} album
 * @param {ReturnType<NonNullable<VoicesPlan["cast"]>>} cast
 */
function castSheet(album, { title, choices, chosen }) {
  const parts = div("");
  /** @param {string} id */
  const show = (id) =>
    parts.replaceChildren(
      buttonsFor(album, "family.sleeper", choices.find((one) => one.id === id)?.parts ?? []),
    );
  const menu = select(
    choices.map(({ id, label }) => [id, label]),
    chosen,
    show,
  );
  show(chosen);
  return sheet(
    "family.sleeper",
    el("p", {}, t("family.sleeper.about")),
    div("tiles", field(title, menu)),
    parts,
  );
}

/**
 * @param {Album} album
 * @param {VoicesPlan[]} plans
 */
function linesSheet(album, plans) {
  const counted = plans.flatMap(({ COUNTED = [] }) => COUNTED);
  const lines = [
    { text: t("family.line.spin"), lines: ["line.spin", "line.help"] },
    { text: t("line.spin-again"), lines: ["line.spin-again"] },
    ...NUMBERS.map((number) => ({
      text: t("line.number", { number }),
      lines: ["line.number", ...counted],
      variant: number,
    })),
    ...plans.flatMap((plan) => plan.lines()),
    { text: t("line.hooray"), lines: ["line.won", "line.everyone-won"] },
  ];
  const slots = slotsFor(album, lines);
  const count = slots.length;
  const start = button("microphone", t("family.lines.start"), () => {
    new Recorder(
      album.app,
      t("family.lines"),
      slots,
      Math.max(
        0,
        slots.findIndex((slot) => !slot.medium()),
      ),
    );
  });
  start.classList.add("main");
  const done = el("summary");
  album.showing(() =>
    done.replaceChildren(
      t("family.lines.done", { number: slots.filter((slot) => slot.medium()).length, count }),
    ),
  );
  const tasks = new Tasks();
  const others = select(
    ["ours", "silent"].map((choice) => [choice, t(`family.lines.others.${choice}`)]),
    album.roster.voices.areAlone ? "silent" : "ours",
    (choice) => {
      const { voices } = album.roster;
      tasks.run(() =>
        album.save([["voices", voices.id], revised(voices, { areAlone: choice === "silent" })]),
      );
    },
  );
  return sheet(
    "family.lines",
    el("p", {}, t("family.lines.about", { count })),
    div("row", start, field(t("family.lines.others"), others), tasks.node),
    el("details", {}, done, buttonsFor(album, "family.lines", lines)),
  );
}

/** @param {Album} album */
function wordsSheet(album) {
  const { roster } = album;
  const words = div("");
  /** @param {string} id */
  const show = (id) => {
    const texts = roster
      .listsIn([id])
      .flatMap(({ words, phrase }) => words.map((word) => inPhrase(word, phrase)));
    const parts = [...new Set(texts)].map((text) => ({ text, lines: ["practice.word"], variant: text }));
    words.replaceChildren(buttonsFor(album, "menu.words", parts));
  };
  /** @type {[string, string][]} */
  const lists = roster.lists.map((list) => [list.id, roster.labelOf(list)]);
  return sheet(
    "menu.words",
    div("tiles", field(t("words.column.list"), select([["", "–"], ...lists], "", show))),
    words,
  );
}

/**
 * @param {Album} album
 * @param {Recordable[]} parts
 */
function slotsFor(album, parts) {
  return parts.map(({ text, sound, lines = [], variant }) =>
    album.slot(text, sound ? [SOUND + sound] : lines.map((line) => useOf(line, variant))),
  );
}

/**
 * @param {Album} album
 * @param {string} title its key
 * @param {Recordable[]} parts
 */
function buttonsFor(album, title, parts) {
  const slots = slotsFor(album, parts);
  return div("row", ...slots.map((_, at) => album.recordButton(t(title), slots, at)));
}

/**
 * @param {string} title its key
 * @param {Child[]} content
 */
function sheet(title, ...content) {
  return el("section", { class: "sheet" }, el("h2", {}, t(title)), ...content);
}
