/** This game's editions and states. */

/** @import { Edition, State } from "../../types.js" */
/**
 * @typedef {Edition & {teeth: number, spinner: number[], board: string[],
 *   deck: Record<string, number>}} FairyEdition
 * @typedef {State & {mouths: number[], backpacks: number[], lost: number[], found: number[],
 *   coins: number[], pillow: number}} FairyState
 */

export {};
