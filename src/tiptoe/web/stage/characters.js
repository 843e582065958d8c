/** How each player looks, and what they are called. */

import { t } from "../i18n/i18n.js";
import { picture, SEAT_COLORS } from "../ui/art.js";

/** @import { Player } from "../types.js" */
/** @typedef {"" | "face" | "grin" | "asleep" | "cheer" | "oops" | "tiptoe" | "wince" | "run" | "carrying"
 *   | "wobbling" | "in-bed" | "sitting-up"} Pose the first three with a name are portraits, and the last two bring a bed */
/** @typedef {{seat: number, name: string, look: string, ownName: string, person?: string,
 *   photo?: string}} Character `name` is the player's, and `ownName` the character's, if the narrator knows it */

export const LOOKS = ["mia", "leo", "zuri", "kai", "nina", "finn", "ruby", "sam"];
/** Nobody is given one of these unasked. */
export const GROWN_UPS = ["nana", "pops", "rosa", "omar"];
const ROBOTS = ["bip", "bop", "zip", "zap"];

/**
 * Who each player is. One with no look gets one that is free.
 * @param {Player[]} players
 */
export function castOf(players) {
  const free = LOOKS.filter((look) => !players.some((player) => player.look === look));
  return players.map((player, seat) => {
    const own = [...LOOKS, ...GROWN_UPS].find((look) => look === player.look) ?? free.shift() ?? LOOKS[seat];
    return player.robot ? ROBOTS[seat] : own;
  });
}

/**
 * A player with no name takes the character's, as the page's language writes it.
 * @param {Player[]} players
 * @returns {Character[]}
 */
export function charactersOf(players) {
  return castOf(players).map((own, seat) => {
    const player = players[seat];
    const ownName = t(`character.${own}`);
    const name = player.name || ownName;
    if (player.robot) return { seat, look: "robot", name, ownName };
    const { person, photo } = player;
    return { seat, look: own, name, ownName: LOOKS.includes(own) ? ownName : "", person, photo };
  });
}

/**
 * The values for a line about a player. Our voice knows only a character's own name, and the family's a person's.
 * @param {Character} character
 */
export function namesOf({ name, ownName, person = "" }) {
  return { name, ownName, person };
}

/**
 * @param {Pick<Character, "look">} character
 * @param {Pose} [pose]
 */
export function poseOf({ look }, pose = "") {
  return `children/${look}${pose && "-"}${pose}`;
}

/**
 * A round portrait in the seat's colour.
 * @param {Character} character
 */
export function faceOf(character) {
  const face = tinted(picture(poseOf(character, "face"), "face", character.seat), character.seat);
  if (character.photo) Object.assign(face, { src: character.photo, className: "face photo" });
  return face;
}

/**
 * Gives an element the seat's colours, as `--seat` and `--seat-shade`.
 * @template {HTMLElement} E
 * @param {E} node
 * @param {number} seat
 */
export function tinted(node, seat) {
  node.style.setProperty("--seat", SEAT_COLORS[seat][0]);
  node.style.setProperty("--seat-shade", SEAT_COLORS[seat][1]);
  return node;
}
