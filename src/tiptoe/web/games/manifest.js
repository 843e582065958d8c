/** What a game's manifest.js exports. Shared code asks it, and never tests for a game's name. */

/** @import { Values } from "../i18n/i18n.js" */
/** @import { Night } from "../sound/night.js" */
/** @import { Sounds } from "../sound/sounds.js" */
/** @import { Character } from "../stage/characters.js" */
/** @import { Scene } from "../stage/scene.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Tabletop } from "../stage/tabletop.js" */
/** @import { Painter, Sector } from "../stage/wheel.js" */
/** @import { GameEvent, Look, Step } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/**
 * @typedef {object} Manifest
 * @property {(look: Look) => string[]} moreArt the folders of drawings that it needs besides its own
 * @property {(look: Look) => string} titleOf
 * @property {(look: Look) => Values} valuesOf those that any of its lines may use
 * @property {() => Dressing} [dressing] for a game whose look is chosen at set-up
 * @property {string} EMBLEM a small drawing that stands for it
 * @property {Sounds} SOUNDS
 * @property {Painter} paintSector
 * @property {new (stage: Tabletop, edition: any) => View} View
 * @property {(look: Look) => [string, HTMLElement[]][]} howToPlay pages of a picture story: a sentence, and its pictures
 * @property {() => Promise<EditorPlan>} editor
 * @property {() => Promise<PartsPlan>} parts
 * @property {() => Promise<OddsPlan>} odds
 * @property {() => Promise<VoicesPlan>} voices
 * @property {() => Promise<RealToothPlan>} [realTooth] for the night when a child's own comes out
 *
 * @typedef {[drawing: string, heading: string, text?: string]} Entry by their keys. The text is `HEADING.note` unless given.
 * @typedef {{rules: Entry[], pieces: Entry[], values: Record<string, number>, names: string[]}} PrintedKit what
 *   `printedKit` in its printed-kit.js gives. `names` are those that the board's maker typed, in the PDF's order.
 */

/**
 * At the table.
 * @typedef {Record<string, (event: GameEvent, step: Step) => Promise<unknown>>} Handlers
 *
 * @typedef {object} Prompt
 * @property {HTMLElement} thing what glows
 * @property {string} line what the player is asked
 * @property {Values} [values]
 * @property {boolean} [quiet] shown, but said only as a reminder
 *
 * @typedef {object} View
 * @property {Handlers} on plays each type of event
 * @property {Night} night what is heard behind the game
 * @property {(board: {width: number, height: number}) => void} layOut
 * @property {(state: any) => void} show
 * @property {(steps: Step[]) => void} recall shows what only earlier steps can tell, such as the last spin
 * @property {(steps: Step[]) => Promise<unknown>} open introduces a new game, and shows any deal
 * @property {(state: any) => Prompt} prompt
 * @property {(choose: ((move: string) => void) | null, state: any) => void} [offerChoice]
 * @property {(state: any, seat: number) => [string, Values]} where a sentence on how one player stands
 * @property {(state: any) => Party} party
 * @property {() => HTMLElement} dreamer who is there at goodnight, besides the children
 *
 * @typedef {object} Party
 * @property {Record<string, HTMLElement>} behind the parts of the scene that are behind the children
 * @property {Record<string, HTMLElement>} inFront
 * @property {Record<"wide" | "tall", Record<string, number[]>>} stagings of those, `children`, `keepsakes` and `gifts`
 * @property {HTMLElement[]} keepsakes what each child has to show
 *
 * @typedef {object} Dressing
 * @property {string} title
 * @property {string[]} art the folders that all its choices need
 * @property {(look: Look) => HTMLElement} likeness
 * @property {string} line what is said of a look when it is chosen
 * @property {(look: Look) => {title: string, choices: LookChoice[]}[]} choices rows of looks, each one change from this
 *
 * @typedef {{label: string, look: Look, isChosen: boolean, color?: string}} LookChoice `color` is for a
 *   change too small to see in a likeness
 */

/**
 * In the board editor, which has a tab for the spaces, one for the spinner, and one for each group of numbers.
 * @typedef {object} EditorPlan
 * @property {RowPlan<any>} spaces
 * @property {RowPlan<any>} sectors
 * @property {NumbersPlan[]} numbers
 * @property {(board: HTMLElement, edition: any) => Room} furnish
 * @property {(edition: any) => void} [tidy] after each change, takes out what that has left with no use
 * @property {(edition: any) => Promise<any>} [settle] writes in what would otherwise depend on the page's language
 *
 * @typedef {object} NumbersPlan
 * @property {string} key its name in the edition
 * @property {string} icon
 * @property {{name?: string, label: string, limits: [number, number], icon?: string}[]} fields each is under
 *   `key` by its name or, with no name, is `key` itself
 * @property {(edition: any) => HTMLElement} heading
 * @property {string} [about]
 *
 * @typedef {object} Room the game's own board
 * @property {(size: {width: number, height: number}) => unknown} layOut
 * @property {HTMLElement[]} spaces
 * @property {Record<string, HTMLElement>} things what stands for each other key of the edition
 * @property {HTMLElement[]} loose those of them that lie beside the board
 */
/**
 * @template Item
 * @typedef {object} RowPlan a list in the edition
 * @property {string} key its name there
 * @property {Item[]} kinds what can be added
 * @property {string} kindTitle
 * @property {(item: Item) => HTMLElement} draw
 * @property {(item: Item) => string} describe
 * @property {ItemControl<Item>[]} [controls] for the chosen item, besides its kind
 * @property {string} [about]
 * @property {boolean} [captioned] whether the pictures of the kinds need their names under them
 * @property {(item: Item, kind: Item) => Item} [recast] changes an item's kind, and keeps the rest of it
 * @property {(key: string, item: Item) => Item | undefined} [typed] what any further key makes of an item
 */
/**
 * @template Item
 * @typedef {object} ItemControl it picks among `choices`, steps within `limits`, or else takes text
 * @property {string} name its class
 * @property {string} label
 * @property {(item: Item) => any} read undefined if it does not apply to this item
 * @property {(item: Item, value: any, others: Item[]) => Item} write
 * @property {{value: unknown, label: string, face: Child}[]} [choices]
 * @property {[number, number]} [limits]
 * @property {(text: string, edition: any) => HTMLElement} [picture] of the text, which the edition's `pictures` may choose
 */

/**
 * Among the spare parts. Every game has a spinner, and these are the rest.
 * @typedef {object} PartsPlan
 * @property {Record<string, PartPlan>} PARTS
 * @property {{room: string, window: string, toy: string}} SPINNER_SCENERY
 * @property {(sector: any) => [string, Values]} spun what is said of a spin
 * @property {(edition: any) => string} writeExcerpt the fields of an address that its parts need
 * @property {(sectors: string[], fields: URLSearchParams) => Excerpt | null} readExcerpt null if they are damaged
 *
 * @typedef {{spinner: Sector[]} & Record<string, any>} Excerpt as much of an edition as its parts need
 * @typedef {(bench: {stage: Stage, excerpt: Excerpt, look: Look, perform: (act: Act) => unknown}) => Part} Build
 * @typedef {{build: Build, likeness: (excerpt: Excerpt, look: Look) => HTMLElement[]}} PartPlan
 * @typedef {() => Promise<unknown>} Act
 *
 * @typedef {object} Part
 * @property {Scene} scene
 * @property {() => {thing: HTMLElement, key: string, act: Act, counted?: boolean}} next what glows now,
 *   and what it is told by. Each touch of a `counted` thing counts, however soon it comes.
 * @property {{key: string, act: Act}} [restart] what a grown-up can do for a new game
 */

/**
 * On the family's page.
 * @typedef {{text: string, lines?: string[], variant?: string | number, sound?: string}} Recordable
 *   what to say, and the lines or the sound that it then stands for
 *
 * @typedef {object} VoicesPlan
 * @property {() => Recordable[]} lines enough to play it by
 * @property {string[]} [COUNTED] its lines that a recorded number stands for
 * @property {(look: Look) => {title: string, chosen: string, choices: {id: string, label: string,
 *   parts: Recordable[]}[]}} [cast] those in it whom a real person can play
 * @property {(edition: any) => Recordable[]} [ownSounds] those that a home-made board has
 */

/**
 * @typedef {object} RealToothPlan
 * @property {(stage: Stage, child: Character, gaps: Record<string, string>) => Promise<string>} chooseTooth
 * @property {new (stage: Stage, child: Character) => Record<"goToBed" | "sleep" | "wake", () => unknown>} Night
 * @property {(tooth: string) => string} nameOf
 * @property {() => HTMLElement[]} letterhead
 */

/**
 * On the odds page.
 * @typedef {object} OddsPlan
 * @property {(edition: any) => {name: string, symbol: HTMLElement}[]} spaces
 * @property {(board: HTMLElement, edition: any, look: Look) => Pick<Room, "layOut" | "spaces">} furnish
 * @property {(answer: any) => {drawing: string, value: string, key: string}[]} facts
 */

export {};
