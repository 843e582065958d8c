/** The back end that a server is behind. Nothing outside this folder knows an address of its API. */

import { insist, request } from "../../ui/http.js";
import { Refusal } from "../../ui/refusal.js";
import { RemoteTable } from "./table.js";

/** @import { Edition } from "../../types.js" */
/** @import { Backend, NewTable } from "../backend.js" */

const TRIES = 3;

/** served.js adds what comes from files, and what the device does when the server is away. */
export class RemoteBackend {
  /** @param {NewTable} plan */
  create(plan) {
    return request("POST", "api/tables", { body: plan, seconds: 6 });
  }

  /** @type {Backend["table"]} */
  table(id, token) {
    return new RemoteTable(id, token);
  }

  /** @param {string} id */
  pageOf(id) {
    return `t/${id}`;
  }

  whenBack() {
    return insist("healthz");
  }

  /** @param {Blob} record */
  replay(record) {
    return request("POST", "api/records/replay", { body: record });
  }

  /** @param {Edition | File} edition */
  checkEdition(edition) {
    return request("POST", "api/editions/check", { body: edition, seconds: 20 });
  }

  /**
   * The lab's queue is short, so a busy answer is worth asking again.
   * @type {Backend["odds"]}
   */
  async odds(edition, players, together = false) {
    for (let tries = 1; ; tries++) {
      try {
        return await request("POST", "api/odds", {
          body: { game: edition.game, edition, players, ...(together && { together }) },
        });
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "busy") || tries === TRIES) throw error;
        await new Promise((resolve) => setTimeout(resolve, 1000 * tries));
      }
    }
  }

  /** @type {Backend["kit"]} */
  kit(order) {
    return request("POST", "api/kits", { body: order, as: "blob" });
  }

  /** @type {Backend["readWords"]} */
  readWords(content, where) {
    return request("POST", `api/words?${new URLSearchParams(where)}`, { body: content });
  }

  address() {
    return request("GET", "api/address", { seconds: 6 });
  }

  /** @param {string} link */
  qr(link) {
    return request("POST", "api/qr", { body: { url: link }, as: "blob", seconds: 20 });
  }
}
