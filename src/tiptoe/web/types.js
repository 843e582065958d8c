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
 *   connected?: boolean, person?: string, photo?: string}} Player the last two never leave this device
 * @typedef {{id: string, seat: number, cheer: string}} Cheer
 * @typedef {{version: number, word: string, phrase: string, picture: string, spoken: boolean, said: number,
 *   repeats: number, nth: number, of: number}} Card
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
 * @property {Card | null} card
 * @property {Step[]} [steps]
 * @property {You} [you]
 * @property {boolean} [unkept] one of the device's tables, which it has failed to store
 */

/**
 * @typedef {object} Seating what the host's device knows of a game, and its table does not
 * @property {string[][]} seats the ids of those in each seat: a person, nobody, or a team in the order of its goes
 * @property {Plan} [plan] if there are practice words
 * @property {{absent: string[], gone: string[]}} [teams] for a class: who is not here, and who has had a go
 * @property {{id: string, date: string}} [session] from the first mark until a grown-up ends it
 * @property {Turn} [turn]
 *
 * @typedef {object} Plan
 * @property {number} repeats
 * @property {number} perTurn
 * @property {boolean} spoken whether a word is said first even when it has a picture
 * @property {(string[] | null)[]} [lists] for each seat, the lists to use in place of the person's own
 *
 * @typedef {{table: string, version: number, seat: number, said: number, passed: string[]}} Turn
 *   one whose first move is still to be made, and how far its words have got
 */

export {};
