/** The shapes that a back end gives. docs/develop/http.md and docs/develop/editions.md describe them. */

/**
 * @typedef {{format: number, game: string, name: string, spinner: any[]} & Record<string, any>} Edition
 * @typedef {{game: string, turn: number, mover: number, winners: number[], next: string | null, winner: number | null,
 *   odds: Record<string, number>, positions: number[]}} State
 *
 * @typedef {Record<string, string>} Look how a table is dressed, which no rule reads
 * @typedef {{type: string, seat: number} & Record<string, any>} GameEvent
 * @typedef {{version: number, move: string, events: GameEvent[], state: State}} Step
 * @typedef {{name: string, look?: string, robot?: boolean, remote?: boolean, taken?: boolean,
 *   connected?: boolean}} Player
 * @typedef {{id: string, seat: number, cheer: string}} Cheer
 * @typedef {{seat: number, word: string, repeats: number, said: number, turn: number, nth: number,
 *   of: number, picture?: string}} Practice
 * @typedef {{host: boolean, seats: number[]}} You
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {number} version
 * @property {number} revision
 * @property {string} game
 * @property {Edition} edition
 * @property {boolean} together
 * @property {Look} look
 * @property {Player[]} players
 * @property {State} state
 * @property {string | null} next_table
 * @property {Cheer[]} cheers
 * @property {Practice | null} practice
 * @property {number[]} tries
 * @property {string | null} last_mark
 * @property {Step[]} [steps]
 * @property {You} [you]
 * @property {boolean} [unkept] one of the device's tables, which it has failed to store
 */

export {};
