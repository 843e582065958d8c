/**
 * What a page may ask of whatever is behind it. docs/develop/http.md says what each request means, and
 * every back end refuses one in the same way: with a `Refusal`.
 */

/** @import { Card, Edition, Player, State, Step, Table, You } from "../types.js" */
/** @import { Answer } from "./odds.js" */
/**
 * @typedef {object} Backend
 * @property {(what: "invite" | "jobs") => boolean} can seat someone far away, or run Python. Without Python it
 *   reads only plain words, and has only the odds and kits that are ready-made.
 * @property {() => Promise<Record<string, Record<string, Edition>>>} editions the shipped ones, by game and id
 * @property {(plan: NewTable) => Promise<Table & {token: string}>} create
 * @property {(record: {moves: string[], players: Player[]}) => Promise<Table & {token: string}>} adopt
 *   makes one of the device's tables from a game that began elsewhere
 * @property {(id: string, token?: string) => TableHandle} table
 * @property {(id: string) => string} pageOf the path of a table's page
 * @property {() => Promise<unknown>} whenBack settles once it answers
 * @property {(record: Blob) => Promise<Replayed>} replay
 * @property {(edition: Edition | File) => Promise<{edition: Edition, toml: string, warnings: EditionWarning[]}>}
 *   checkEdition
 * @property {(edition: Edition, players: number, together?: boolean, meanwhile?: Meanwhile) => Promise<Answer>} odds
 * @property {(order: KitOrder) => Promise<Blob>} kit
 * @property {(content: Blob, where: Record<string, string>) => Promise<WordList>} readWords
 * @property {() => Promise<Starter[]>} starterLists
 * @property {(words: string[], language: string) => Promise<PicturedWord[]>} matchPictures
 * @property {(text: string, language: string) => Promise<{picture: string, name: string}[]>} findPictures
 * @property {(id: string) => Promise<Blob>} picture a word's, as an SVG
 * @property {() => Promise<{url: string | null, local_only: boolean, tunnel_url?: string}>} address
 *   what other devices call it
 * @property {(link: string) => Promise<Blob>} qr
 *
 * @typedef {object} TableHandle one table, as the holder of a token sees it
 * @property {(since?: number) => Promise<Table>} get with the steps after a version
 * @property {(version: number, move?: string) => Promise<Table & {steps: Step[]}>} move
 * @property {(table: Table, listener: Listener) => Connection} connect
 * @property {(seat: number, claim: string, another: boolean) => Promise<{token: string}>} takeSeat
 * @property {(seat: number, holder: string) => Promise<unknown>} setHolder
 * @property {(seat: number, cheer: string) => Promise<unknown>} cheer
 * @property {() => Promise<Table>} again
 * @property {() => Promise<unknown>} delete
 * @property {() => Promise<unknown>} deleteRun with every table that Play again has joined to it
 * @property {() => Promise<Blob>} record
 * @property {(card: Card | null) => Promise<unknown>} showCard to the other devices, for a while
 * @property {() => Promise<OlderLists>} [olderLists] what a server holds from when servers kept lists
 * @property {() => Promise<{marks: OlderMark[]}>} [olderMarks]
 *
 * @typedef {object} Connection this device's copy of a table, kept up to date
 * @property {Table} table
 * @property {You} you
 * @property {string | undefined} token
 * @property {TableHandle} handle
 * @property {boolean} reachable
 * @property {boolean} open
 * @property {(move?: string) => Promise<void>} move makes the next move, which the listener then hears
 * @property {<T>(request: (handle: TableHandle) => Promise<T>) => Promise<T>} change changes something other
 *   than the game, and then catches up, whether it worked or not
 * @property {(token: string) => Promise<void>} useToken
 * @property {(toy: string) => void} poke tells the other devices that a toy was touched, if they are listening
 * @property {() => Promise<void> | null} refresh
 * @property {() => void} close
 *
 * @typedef {object} Listener
 * @property {(steps: Step[] | null) => void} moved null if they cannot be listed
 * @property {() => void} changed anything else may be different, or we were cut off or came back
 * @property {() => void} gone the table was deleted, or can no longer be read
 * @property {(toy: string) => void} [poked] a toy was touched on another device
 *
 * @typedef {{code: string, players: number[]}} EditionWarning it holds for these numbers of players
 * @typedef {{game: string, players: Player[], edition: string | Edition, together?: boolean,
 *   look?: Record<string, string>}} NewTable
 * @typedef {{game: string, edition: Edition, paper: string, language: string, low_ink?: boolean,
 *   words?: string[], pictures?: Record<string, string | null>, words_only?: boolean,
 *   look?: Record<string, string>, base?: string}} KitOrder
 * @typedef {{signal?: AbortSignal, onrough?: (answer: Answer) => void}} Meanwhile A device plays its games
 *   slowly, and tells what it has so far until it is stopped.
 * @typedef {{game: string, edition: Edition, players: Player[], start: State, steps: Step[],
 *   together?: boolean, look?: Record<string, string>}} Replayed
 * @typedef {{words: string[], left_out: string[], hidden_rows?: number[],
 *   assumed_encoding?: string | null}} WordList
 * @typedef {{word: string, picture: string | null}} PicturedWord
 * @typedef {{language: string, kind: string, sound: string, words: PicturedWord[]}} Starter
 * @typedef {{lists: (string | {word: string, picture?: string})[][], repeats: number, per_turn?: number}} OlderLists
 * @typedef {{id: string, at: number, seat: number, word: string,
 *   mark: "right" | "helped" | "again" | "skipped"}} OlderMark `at` is a Unix time
 */

export {};
