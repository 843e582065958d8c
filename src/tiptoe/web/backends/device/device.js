/** The back end that needs no server: the twin of the rules, and tables kept on this device. */

import { GAME_NAMES, loadRules } from "../../games/registry.js";
import { BadInput, located } from "../../rules/errors.js";
import { Game } from "../../rules/game.js";
import { readEdition, recordData } from "../../rules/records.js";
import { Typed } from "../../rules/typed.js";
import { insist } from "../../ui/http.js";
import { findPictures, matchPictures, wordPicture } from "../../ui/word-pictures.js";
import { DEVICE_TOKEN } from "../my-tables.js";
import { DeviceTable } from "./handle.js";
import { Jobs } from "./jobs.js";
import { Lobby } from "./lobby.js";
import { refusing } from "./refusals.js";
import { replayFile } from "./replay.js";

/** @import { Edition } from "../../types.js" */
/** @import { Database } from "../../ui/database.js" */
/** @import { Backend, NewTable } from "../backend.js" */
/** @import { Usher } from "./jobs.js" */

/** @implements {Backend} */
export class DeviceBackend {
  #lobby;
  #jobs;
  /** @type {ReturnType<Backend["editions"]> | undefined} */
  #editions;
  /** @type {ReturnType<Backend["starterLists"]> | undefined} */
  #starterLists;

  /**
   * @param {Database} database
   * @param {Usher} [usher]
   */
  constructor(database, usher = (start) => start()) {
    this.#jobs = new Jobs(usher);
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
      return { ...(await this.#lobby.create(recordData(game))).view(), token: DEVICE_TOKEN };
    });
  }

  /** @type {Backend["adopt"]} */
  async adopt(record) {
    const table = await this.#lobby.create({ ...record, moves: [] }, record.moves);
    return { ...table.view(), token: DEVICE_TOKEN };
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

  /** @type {Backend["can"]} */
  can(what) {
    return what === "jobs" && this.#jobs.possible;
  }

  /** @type {Backend["checkEdition"]} */
  async checkEdition(edition) {
    return (await this.#workshop()).checkEdition(edition);
  }

  /** @type {Backend["odds"]} */
  async odds(...question) {
    return (await this.#workshop()).odds(...question);
  }

  /** @type {Backend["kit"]} */
  async kit(order) {
    return (await this.#workshop()).kit(order);
  }

  /** @type {Backend["readWords"]} */
  async readWords(content, where) {
    const { plainWords } = await import("../plain-words.js");
    return (await plainWords(content, where)) ?? (await this.#workshop()).readWords(content, where);
  }

  /** @type {Backend["qr"]} */
  qr(link) {
    return this.#jobs.file("qr:draw", { link }, "image/svg+xml");
  }

  starterLists() {
    this.#starterLists ??= insist("static/starter-lists.json").then(({ lists }) => lists);
    return this.#starterLists;
  }

  /** @type {Backend["matchPictures"]} */
  matchPictures(words, language) {
    return matchPictures(words, language);
  }

  /** @type {Backend["findPictures"]} */
  findPictures(text, language) {
    return findPictures(text, language);
  }

  /** @param {string} id */
  async picture(id) {
    return new Blob([await wordPicture(id)], { type: "image/svg+xml" });
  }

  async address() {
    return { url: null, local_only: false };
  }

  /** Playing never needs it. */
  async #workshop() {
    const { Workshop } = await import("./workshop.js");
    return new Workshop(this.#jobs, await this.editions());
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
}
