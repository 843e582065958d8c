/** Buttons that ask for something that may be refused, and say how it went. */

import { button } from "../ui/controls.js";
import { div, el } from "../ui/dom.js";
import { explain } from "../ui/refusal.js";

export class Tasks {
  #news = el("p", { "aria-live": "polite" });
  #problem = el("p", { class: "problem", role: "alert" });
  #busy = false;
  node = div("task-news", this.#news, this.#problem);

  /**
   * One task runs at a time. The button is never disabled, which would lose the keyboard's place.
   * @param {string} icon
   * @param {string} label
   * @param {() => Promise<unknown>} task
   */
  button(icon, label, task) {
    return button(icon, label, () => this.run(task));
  }

  /** @param {() => Promise<unknown>} task */
  async run(task) {
    if (this.#busy) return;
    this.#busy = true;
    this.report("");
    try {
      await task();
    } catch (error) {
      this.complain(explain(error));
    } finally {
      this.#busy = false;
    }
  }

  /** @param {string} news */
  report(news) {
    this.#news.textContent = news;
    this.#problem.textContent = "";
  }

  /** @param {string} problem */
  complain(problem) {
    this.#news.textContent = "";
    this.#problem.textContent = problem;
  }
}
