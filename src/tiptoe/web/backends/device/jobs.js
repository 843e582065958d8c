/** The page's side of the job worker, which starts when the first job is asked for. */

import { HAS_TOOLS } from "../../ui/address.js";
import { needsNetwork, Refusal } from "../../ui/refusal.js";
import { needsPython } from "./refusals.js";

/** @typedef {<T>(start: () => Promise<T>) => Promise<T>} Usher fetches the tools, and shows the wait for them */

/** Pyodide needs Safari 16.4 or Chrome 112. This method came with the first, and just before the second. */
const IS_NEW_ENOUGH = "isWellFormed" in String.prototype;

export class Jobs {
  possible = HAS_TOOLS && IS_NEW_ENOUGH;
  #usher;
  /** @type {Promise<Worker> | undefined} */
  #worker;

  /** @param {Usher} usher */
  constructor(usher) {
    this.#usher = usher;
  }

  /**
   * @param {string} job a module and a function of tiptoe/jobs, such as "words:read"
   * @param {object} named its arguments
   * @param {Blob} [file] the one that it reads
   * @returns {Promise<any>} what it gave as JSON
   */
  async data(job, named, file) {
    return JSON.parse(await (await this.file(job, named, "application/json", file)).text());
  }

  /**
   * @param {string} job
   * @param {object} named
   * @param {string} type of the file that it makes
   * @param {Blob} [file]
   */
  async file(job, named, type, file) {
    if (!this.possible) throw needsPython("tools");
    this.#worker ??= this.#usher(() => this.#start());
    const [worker, content] = await Promise.all([this.#worker, file?.arrayBuffer()]);
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ job, named, content }, [port2]);
    const { worked, bytes, failure } = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    if (failure) throw new Refusal(424, { detail: failure, code: "job-failed" });
    const answer = new Blob([bytes], { type });
    if (worked) return answer;
    throw new Refusal(422, JSON.parse(await answer.text()));
  }

  async #start() {
    const worker = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    const outcome = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve("failed");
    });
    if (outcome === "ready") return worker;
    worker.terminate();
    this.#worker = undefined;
    this.possible = outcome !== "too-old";
    if (!this.possible) throw needsPython("tools");
    return needsNetwork();
  }
}
