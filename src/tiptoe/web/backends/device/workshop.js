/** What a device does for a grown-up with no server: from ready-made files if it can, or else by a job. */

import { request } from "../../ui/http.js";
import { needsNetwork, Refusal } from "../../ui/refusal.js";

/** @import { Edition } from "../../types.js" */
/** @import { Backend } from "../backend.js" */
/** @import { Jobs } from "./jobs.js" */

export class Workshop {
  #jobs;
  #editions;

  /**
   * @param {Jobs} jobs
   * @param {Record<string, Record<string, Edition>>} editions the site's own
   */
  constructor(jobs, editions) {
    this.#jobs = jobs;
    this.#editions = editions;
  }

  /** @type {Backend["checkEdition"]} */
  checkEdition(edition) {
    if (edition instanceof Blob) return this.#jobs.data("editions:check_file", {}, edition);
    return this.#jobs.data("editions:check", { edition });
  }

  /** @type {Backend["odds"]} */
  async odds(edition, players, together = false, { signal, onrough } = {}) {
    const ready = await this.#readyMade(edition, "odds.json", (own) => ({ ...edition, name: own.name }));
    if (ready) return JSON.parse(await ready.text())[together ? "together" : "race"][players];
    let round = { answer: /** @type {any} */ (null), so_far: null };
    do {
      if (round.answer) onrough?.(round.answer);
      round = await this.#jobs.data("odds:sharpen", { edition, players, together, so_far: round.so_far });
    } while (round.so_far && !signal?.aborted);
    return round.answer;
  }

  /** @type {Backend["kit"]} */
  async kit({ game: _, edition, ...order }) {
    const { paper, language, low_ink, words = [], look = {}, base } = order;
    const isPlain = !(low_ink || words.length || Object.keys(look).length || base);
    const ready = isPlain && (await this.#readyMade(edition, `kit-${paper}-${language}.pdf`, () => edition));
    return ready || this.#jobs.file("kits:make", { edition, order }, "application/pdf");
  }

  /** @type {Backend["readWords"]} */
  async readWords(content, { headings, ...where }) {
    const found = await this.#jobs.data(
      "words:read",
      { where: { ...where, headings: headings === "true" } },
      content,
    );
    if (found.question) throw new Refusal(422, found.question);
    return found;
  }

  /**
   * One of the files that site/ready_made.py has made for the site's own editions.
   * @param {Edition} edition
   * @param {string} name
   * @param {(own: Edition) => Edition} comparable the edition, as it must be to have that one's file
   * @returns {Promise<Blob | null>}
   */
  async #readyMade(edition, name, comparable) {
    const offered = Object.entries(this.#editions[edition.game]);
    const id = offered.find(([, own]) => JSON.stringify(own) === JSON.stringify(comparable(own)))?.[0];
    if (!id) return null;
    return request("GET", `ready-made/${edition.game}/${id}/${name}`, { as: "blob" }).catch((error) =>
      this.#jobs.possible || error.status === 404 ? null : needsNetwork(),
    );
  }
}
