/** Every game that the table can show. A new game is one folder, and one line here. */

/** @import { GameEvent, GameName, Step } from "../common/types.js" */
/** @import { Values } from "../common/words.js" */
/** @import { Pieces } from "../table/pieces.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Stage } from "../table/stage.js" */
/**
 * @typedef {Record<string, (event: GameEvent, step: Step) => Promise<unknown>>} Handlers
 *
 * @typedef {object} Prompt
 * @property {HTMLElement} thing what glows
 * @property {string} key what the player is told
 * @property {Values} [values]
 * @property {boolean} [quiet] shown, but said only as a reminder
 *
 * @typedef {object} View
 * @property {Pieces} pieces
 * @property {Scene} scene the close-up for the game's big moment
 * @property {Handlers} on plays each type of event
 * @property {(board: {width: number, height: number}) => void} layOut
 * @property {(state: any) => void} show
 * @property {(steps: Step[]) => Promise<unknown>} open introduces a new game, and shows any deal
 * @property {(state: any) => Prompt} prompt
 * @property {(choose: ((move: string) => void) | null, state: any) => void} [offerChoice]
 * @property {(state: any, seat: number) => [string, Values]} where a sentence on how one player stands
 *
 * @typedef {object} GameModule
 * @property {string[]} ART the folders of drawings that it needs
 * @property {new (stage: Stage, edition: any) => View} View
 * @property {(edition: any) => HTMLElement} prize what the winner is shown with
 * @property {() => [string, HTMLElement[]][]} howToPlay pages of a picture story: a sentence, and its pictures
 */

/** @type {Record<GameName, () => Promise<GameModule>>} */
const GAMES = {
  "wake-daddy": () => import("./wake-daddy/game.js"),
  "tooth-fairy": () => import("./tooth-fairy/game.js"),
};

/** @param {GameName} name */
export function loadGame(name) {
  return GAMES[name]();
}
