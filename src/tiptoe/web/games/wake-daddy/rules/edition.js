/** The twin of wake_daddy/edition.py: the track, the spinner and the alarm clock. */

import { quoted } from "../../../rules/errors.js";
import * as limits from "../../../rules/limits.js";
import { EDITION_FORMAT } from "../../../rules/protocol.js";
import { folded, isTable } from "../../../rules/typed.js";

/** @import { Typed } from "../../../rules/typed.js" */
/** @typedef {{color: string, noise?: string, presses?: number}} Space */

export const GAME = "wake-daddy";
export const COLORS = ["red", "yellow", "green", "blue", "orange"];
export const STAR = "star";
/** The noises that have a drawing and a sound. Any other gets a word's picture, a photo or a letter. */
export const DRAWN_NOISES = [
  ...["duck", "ball", "cat", "skates", "drum", "parrot", "balloon", "phone"],
  ...["dog", "piano", "radio", "cuckoo", "bell", "trumpet", "vase", "pans"],
];
const PICTURE = /^[A-Za-z0-9-]{0,60}$/;

/** @param {string} picture */
export function isPhoto(picture) {
  return /^data:image\/jpeg;base64,[A-Za-z0-9+/=]+$/.test(picture);
}

export class Edition {
  game = GAME;

  /**
   * @param {string} name
   * @param {string[]} spinner
   * @param {Space[]} track
   * @param {number} minPresses
   * @param {number} maxPresses
   * @param {[string, string][]} pictures
   */
  constructor(name, spinner, track, minPresses, maxPresses, pictures = []) {
    this.name = name;
    this.spinner = spinner;
    this.track = track;
    this.minPresses = minPresses;
    this.maxPresses = maxPresses;
    this.pictures = pictures;
  }

  get refrigerator() {
    return this.track.length + 1;
  }

  /** One picture card for each distinct noise, in the order of the track. */
  get cards() {
    return [...new Set(this.track.flatMap((space) => space.noise ?? []))];
  }

  /** @param {number} position */
  space(position) {
    return this.track[position - 1];
  }

  asData() {
    return {
      format: EDITION_FORMAT,
      game: this.game,
      name: this.name,
      spinner: [...this.spinner],
      track: this.track.map((space) => ({ ...space })),
      alarm: { min_presses: this.minPresses, max_presses: this.maxPresses },
      ...(this.pictures.length > 0 && { pictures: Object.fromEntries(this.pictures) }),
    };
  }
}

/** @param {Typed} whole */
export function readEdition(whole) {
  const entries = whole.table(["format", "game", "name", "spinner", "track", "alarm"], ["pictures"]);
  const spellings = new Map(DRAWN_NOISES.map((noise) => [noise, noise]));
  const track = entries.track.items("space", limits.SPACES).map((space) => readSpace(space, spellings));
  const spinner = readSpinner(entries.spinner, track);
  const [name, alarm] = [entries.name.name(), readAlarm(entries.alarm)];
  const pictures = entries.pictures ? readPictures(entries.pictures, spellings) : [];
  return new Edition(name, spinner, track, ...alarm, pictures);
}

/**
 * @param {Typed} space
 * @param {Map<string, string>} spellings
 * @returns {Space}
 */
function readSpace(space, spellings) {
  const entries = space.table(["color"], ["noise", "presses"]);
  const color = entries.color.keyword(COLORS, "a colour");
  if (!entries.noise !== !entries.presses) space.refuse('a picture space needs both "noise" and "presses"');
  if (!entries.noise) return { color };
  // "Dog" and "dog " are one card: the drawn one, or else the first spelling on the track.
  const typed = entries.noise.name();
  const noise = spellings.get(folded(typed)) ?? typed;
  spellings.set(folded(typed), noise);
  return { color, noise, presses: entries.presses.number(1, limits.PRESSES, "presses on a space") };
}

/**
 * @param {Typed} spinner
 * @param {Space[]} track
 */
function readSpinner(spinner, track) {
  const sectors = spinner.items("sector", limits.SECTORS).map((sector) => {
    const color = sector.keyword([...COLORS, STAR], "a colour or the star");
    if (color !== STAR && !track.some((space) => space.color === color))
      sector.refuse(`"${color}" is not on the track`, "color-not-on-track");
    return color;
  });
  if (sectors.every((sector) => sector === STAR))
    spinner.refuse("there is no colour, so the leader could never move", "no-color");
  return sectors;
}

/**
 * @param {Typed} alarm
 * @returns {[number, number]}
 */
function readAlarm(alarm) {
  const entries = alarm.table(["min_presses", "max_presses"]);
  const least = entries.min_presses.number(1, limits.MAX_PRESSES, "presses");
  const most = entries.max_presses.number(1, limits.MAX_PRESSES, "presses");
  if (least > most) alarm.refuse(`min_presses (${least}) is above max_presses (${most})`, "min-above-max");
  return [least, most];
}

/**
 * @param {Typed} pictures
 * @param {Map<string, string>} spellings
 * @returns {[string, string][]}
 */
function readPictures(pictures, spellings) {
  const { value } = pictures;
  if (!isTable(value)) return pictures.refuse(`${quoted(value)} is not a table`);
  const own = new Map([...spellings].filter(([, noise]) => !DRAWN_NOISES.includes(noise)));
  const chosen = new Map();
  for (const [typed, picture] of Object.entries(value)) {
    const key = folded(typed);
    if (!own.has(key)) pictures.refuse(`${quoted(typed)} is not one of your own noises on the track`);
    if (chosen.has(key)) pictures.refuse(`${quoted(typed)} is given twice`);
    if (!(typeof picture === "string" && (PICTURE.test(picture) || isPhoto(picture))))
      return pictures.refuse(`${quoted(picture)} is not a picture's id or a photo`);
    if (picture.length > limits.PHOTO_LENGTH) pictures.refuse("a photo is over the limit", "too-many");
    chosen.set(key, picture);
  }
  const photos = [...chosen.values()].filter(isPhoto).length;
  if (photos > limits.PHOTOS) pictures.refuse(`${photos} photos is over the limit`, "too-many");
  return [...own].flatMap(([key, noise]) => (chosen.has(key) ? [[noise, chosen.get(key)]] : []));
}
