/** The back end that needs no server: the twin of the rules, and tables kept on this device. */

import { GAME_NAMES, loadRules } from "../../games/registry.js";
import { BadInput, located } from "../../rules/errors.js";
import { Game } from "../../rules/game.js";
import { readEdition, recordData } from "../../rules/records.js";
import { Typed } from "../../rules/typed.js";
import { url } from "../../ui/address.js";
import { textOf } from "../../ui/files.js";
import { insist, request } from "../../ui/http.js";
import { Refusal } from "../../ui/refusal.js";
import { TOKEN } from "./connection.js";
import { DeviceTable } from "./handle.js";
import { Lobby } from "./lobby.js";
import { same } from "./practice.js";
import { needsPython, refusing } from "./refusals.js";
import { replayFile } from "./replay.js";

/** @import { Edition } from "../../types.js" */
/** @import { Database } from "../../ui/database.js" */
/** @import { Backend, Lists, NewTable } from "../backend.js" */

const MOST_CANDIDATES = 24;

/** @implements {Backend} */
export class DeviceBackend {
  #lobby;
  /** @type {ReturnType<Backend["editions"]> | undefined} */
  #editions;
  /** @type {ReturnType<Backend["starterLists"]> | undefined} */
  #starterLists;

  /** @param {Database} database */
  constructor(database) {
    this.#lobby = new Lobby(database);
  }

  editions() {
    this.#editions ??= insist("static/editions.json");
    return this.#editions;
  }

  /** @param {NewTable} plan */
  create(plan) {
    return refusing(async () => {
      const name = new Typed(plan.game).keyword(GAME_NAMES, "a game");
      const rules = (await loadRules(name))[name];
      const game = new Game(rules, await this.#editionOf(name, plan.edition), plan.players, plan);
      return { ...(await this.#lobby.create(recordData(game))).view(), token: TOKEN };
    });
  }

  /**
   * Makes a table of a game that began elsewhere.
   * @param {{moves: string[]}} record
   * @param {Lists} practice
   */
  async adopt(record, practice) {
    const lists = {
      type: /** @type {const} */ ("lists"),
      per_turn: 1,
      ...practice,
      places: practice.lists.map(() => 0),
    };
    const table = await this.#lobby.create({ ...record, moves: [] }, [lists, ...record.moves]);
    return { ...table.view(), token: TOKEN };
  }

  /** @param {string} id */
  table(id) {
    return new DeviceTable(this.#lobby, id);
  }

  /** @param {string} id */
  pageOf(id) {
    return `?table=${id}`;
  }

  whenBack() {
    return insist("static/editions.json");
  }

  /** @param {Blob} record */
  replay(record) {
    return refusing(() => replayFile(record));
  }

  checkEdition() {
    return Promise.reject(needsPython("editor"));
  }

  /** @type {Backend["odds"]} */
  odds(edition, players, together = false) {
    return this.#readyMade("odds", edition, `odds-${players}${together ? "-together" : ""}.json`, "json");
  }

  /** @type {Backend["kit"]} */
  async kit({ edition, paper, language, low_ink, words }) {
    if (low_ink || words?.length) throw needsPython("kit");
    return this.#readyMade("kit", edition, `kit-${paper}-${language}.pdf`, "blob");
  }

  /** @type {Backend["readWords"]} */
  readWords(content, where) {
    return refusing(async () => {
      if (content instanceof File) throw needsPython("spreadsheet");
      const { readTypedWords } = await import("./typed-words.js");
      return readTypedWords(await textOf(content), where);
    });
  }

  starterLists() {
    this.#starterLists ??= insist("static/starter-lists.json").then(({ lists }) => lists);
    return this.#starterLists;
  }

  /** @type {Backend["matchPictures"]} */
  async matchPictures(words, language) {
    const known = await this.#pictures(language);
    return words.map((word) => ({ word, picture: known.get(word.toLowerCase()) ?? null }));
  }

  /** @type {Backend["findPictures"]} */
  async findPictures(text, language) {
    const known = [...(await this.#pictures(language))].map(([name, picture]) => ({ name, picture }));
    return known.filter(({ name }) => name.includes(text.trim().toLowerCase())).slice(0, MOST_CANDIDATES);
  }

  /** @param {string} picture */
  pictureAddress(picture) {
    return url(`static/pictures/${encodeURIComponent(picture)}.svg`);
  }

  async address() {
    return { url: null, local_only: false };
  }

  qr() {
    return Promise.reject(needsPython("invitations"));
  }

  /**
   * With no server, the only pictures are the starter lists'.
   * @param {string} language
   */
  async #pictures(language) {
    const words = (await this.starterLists()).flatMap((list) =>
      list.language === language ? list.words : [],
    );
    return new Map(words.flatMap(({ word, picture }) => (picture ? [[word.toLowerCase(), picture]] : [])));
  }

  /**
   * @param {string} game
   * @param {string | Edition} [asked]
   */
  async #editionOf(game, asked = "standard") {
    if (typeof asked === "string") {
      const offered = (await this.editions())[game];
      const id = new Typed(asked).keyword(Object.keys(offered), "a shipped edition");
      return readEdition(await loadRules(game), offered[id]);
    }
    const games = await loadRules(asked?.game);
    const edition = located("edition", () => readEdition(games, asked));
    if (edition.game === game) return edition;
    throw new BadInput(`this is an edition of ${edition.game}, not of ${game}`, { code: "other-game" });
  }

  /**
   * One of the files that site/ready_made.py has made for the site's own editions.
   * @param {"odds" | "kit"} what
   * @param {Edition} edition
   * @param {string} name
   * @param {"json" | "blob"} as
   */
  async #readyMade(what, edition, name, as) {
    const offered = Object.entries((await this.editions())[edition.game]);
    const id = offered.find(([, other]) => same(other, edition))?.[0];
    if (!id) throw needsPython(what);
    return request("GET", `ready-made/${edition.game}/${id}/${name}`, { as }).catch((error) => {
      throw error instanceof Refusal && error.status === 404 ? needsPython(what) : error;
    });
  }
}
