/** The shapes that the server sends. docs/develop/http.md and docs/develop/editions.md describe them. */

/**
 * @typedef {"wake-daddy" | "tooth-fairy"} GameName
 *
 * @typedef {{color: string, noise?: string, presses?: number}} TrackSpace
 * @typedef {{format: number, game: "wake-daddy", name: string, spinner: string[], track: TrackSpace[],
 *   alarm: {min_presses: number, max_presses: number}}} DaddyEdition
 * @typedef {{format: number, game: "tooth-fairy", name: string, teeth: number, spinner: number[],
 *   board: string[], deck: Record<string, number>}} FairyEdition
 * @typedef {DaddyEdition | FairyEdition} Edition
 *
 * @typedef {{game: GameName, turn: number, next: string | null, winner: number | null,
 *   odds: Record<string, number>, positions: number[]}} State
 * @typedef {State & {hands: string[][], presses: number, presses_left: number}} DaddyState
 * @typedef {State & {mouths: number[], backpacks: number[], lost: number[], found: number[],
 *   coins: number[], pillow: number}} FairyState
 *
 * @typedef {{type: string, seat: number} & Record<string, any>} GameEvent
 * @typedef {{version: number, move: string, events: GameEvent[], state: State}} Step
 * @typedef {{name: string, look?: string, robot?: boolean, remote?: boolean, taken?: boolean,
 *   connected?: boolean}} Player
 * @typedef {{id: string, seat: number, cheer: string}} Cheer
 * @typedef {{seat: number, word: string, repeats: number, said: number, turn: number}} Practice
 * @typedef {{host: boolean, seats: number[]}} You
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {number} version
 * @property {number} revision
 * @property {GameName} game
 * @property {Edition} edition
 * @property {Player[]} players
 * @property {State} state
 * @property {string | null} next_table
 * @property {Cheer[]} cheers
 * @property {Practice | null} practice
 * @property {Step[]} [steps]
 * @property {You} [you]
 */

export {};
