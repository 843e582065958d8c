/** This game's editions and states. */

/** @import { Edition, State } from "../../types.js" */
/**
 * @typedef {{color: string, noise?: string, presses?: number}} TrackSpace
 * @typedef {Edition & {spinner: string[], track: TrackSpace[], pictures?: Record<string, string>,
 *   alarm: {min_presses: number, max_presses: number}}} DaddyEdition
 * @typedef {State & {hands: string[][], presses: number, presses_left: number}} DaddyState
 */

export {};
