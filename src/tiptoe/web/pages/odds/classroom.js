/** For a class: spin the edition's wheel many times, and watch the tally settle on its odds. */

import { t } from "../../i18n/i18n.js";
import { number, percent } from "../../i18n/numbers.js";
import { badgeOf, Wheel } from "../../stage/wheel.js";
import { button } from "../../ui/controls.js";
import { csvFile } from "../../ui/csv.js";
import { div, el, range, svg } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { figure, shareBars, table } from "./charts.js";
import { sheet } from "./findings.js";
import { MOST_SPINS, Tally } from "./tally.js";

/** @import { Pace } from "../../stage/pace.js" */
/** @import { Painter, Sector } from "../../stage/wheel.js" */

const BATCHES = [1, 10, 100, 1000];
const FRAMES = 10;
const FRAME_MS = 170;
const LINE_POINTS = 250;

export class Classroom {
  #pace;
  #paint;
  #tally;
  #wheel;
  #spinning = false;
  #chart = div("tally");
  #numbers = div("");
  #latest = el("div", { class: "latest", "aria-hidden": "true" });
  #status = el("p", { "aria-live": "polite" });
  #buttons = BATCHES.map((count) =>
    button(null, t("odds.spin.times", { count, times: number(count) }), () => this.#spin(count)),
  );

  /**
   * @param {Pace} pace
   * @param {Painter} paint
   * @param {Sector[]} sectors
   */
  constructor(pace, paint, sectors) {
    this.#pace = pace;
    this.#paint = paint;
    this.#tally = new Tally(sectors);
    this.#wheel = new Wheel(paint, sectors);
    for (const spin of this.#buttons) spin.classList.add("main");
    this.node = sheet(
      "spin",
      el("p", {}, t("odds.spin.how")),
      div(
        "bench",
        div("spinner", this.#wheel.node, this.#latest, div("spin-buttons", ...this.#buttons), this.#status),
        figure([this.#chart], this.#numbers),
      ),
      div(
        "row",
        button("again", t("odds.spin.clear"), () => this.#clear()),
        button("download", t("odds.spin.download"), () => download(csvOf(paint, this.#tally), "spins.csv")),
      ),
    );
    this.#settle();
  }

  /** @param {number} count */
  async #spin(count) {
    const tally = this.#tally;
    const before = tally.spins.length;
    if (this.#spinning || before + count > MOST_SPINS) return;
    this.#spinning = true;
    const stop = range(count).map(() => tally.spin())[count - 1];
    tally.save();
    const sector = tally.sectors[stop];
    const turning = this.#wheel.spin(
      this.#pace,
      sector,
      tally.sectors.slice(0, stop).filter((s) => s === sector).length,
    );
    for (let frame = 1; frame < FRAMES && !this.#pace.instant() && tally === this.#tally; frame++) {
      this.#draw(before + Math.floor((count * frame) / FRAMES));
      await this.#pace.wait(FRAME_MS);
    }
    await turning;
    this.#spinning = false;
    this.#settle();
  }

  #clear() {
    this.#tally = this.#tally.clear();
    this.#settle();
  }

  #settle() {
    const { spins, outcomes, sectors } = this.#tally;
    const counts = this.#draw(spins.length);
    const shares = counts.map((count) => count / (spins.length || 1));
    const rows = outcomes.map(({ sector, weight, odds }, i) => [
      this.#paint(sector).name,
      number(counts[i]),
      percent(shares[i], 1),
      `${weight}/${sectors.length} (${percent(odds)})`,
    ]);
    const headings = [t("odds.spin.result"), t("odds.spin.spins"), t("odds.share"), t("odds.spin.odds")];
    this.#numbers.replaceChildren(table(t("odds.spin.title"), headings, rows));
    const gap = Math.max(...outcomes.map(({ odds }, i) => Math.abs(shares[i] - odds)));
    const values = { count: spins.length, spins: number(spins.length), gap: number(gap * 100, 1) };
    this.#status.textContent = spins.length
      ? t("odds.spin.after", { ...values, result: this.#paint(spins[spins.length - 1]).name })
      : t("odds.spin.none");
    for (const [i, spin] of this.#buttons.entries()) {
      spin.toggleAttribute("disabled", spins.length + BATCHES[i] > MOST_SPINS);
    }
  }

  /** @param {number} spins how many of them to show */
  #draw(spins) {
    const { outcomes } = this.#tally;
    const history = [...this.#tally.running(spins)];
    const counts = history[history.length - 1] ?? outcomes.map(() => 0);
    const bars = outcomes.map(({ sector, odds }, i) => ({
      name: [badgeOf(this.#paint, sector)],
      share: counts[i] / (spins || 1),
      expected: odds,
      color: this.#paint(sector).fill,
      value: number(counts[i]),
    }));
    this.#chart.replaceChildren(
      ...shareBars(bars, t("odds.spin.expected")),
      ...lines(this.#paint, outcomes, history),
    );
    this.#latest.replaceChildren(
      ...this.#tally.spins
        .slice(Math.max(0, spins - 10), spins)
        .map((sector) => badgeOf(this.#paint, sector)),
    );
    return counts;
  }
}

/**
 * Each outcome's share from the first spin to the latest: wild at first, and then calm.
 * @param {Painter} paint
 * @param {Tally["outcomes"]} outcomes
 * @param {number[][]} history
 */
function lines(paint, outcomes, history) {
  const top = Math.min(1, 2 * Math.max(...outcomes.map(({ odds }) => odds)));
  const points = Math.min(history.length, LINE_POINTS);
  const spins = range(points).map((i) => Math.round(((i + 1) * history.length) / points));
  /** @param {number} share */
  const y = (share) => 100 - (100 * share) / top;
  const drawn = outcomes.flatMap(({ sector }, i) => {
    const line = spins
      .map((n, k) => `${(100 * k) / (points - 1 || 1)},${y(history[n - 1][i] / n)}`)
      .join(" ");
    return [svg("polyline", { points: line }), svg("polyline", { points: line, stroke: paint(sector).fill })];
  });
  const marks = outcomes.map(({ odds }) => svg("path", { d: `M0 ${y(odds)}H100` }));
  const plot = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...drawn, ...marks);
  const scale = div("line-scale", ...[top, top / 2, 0].map((share) => div("", percent(share))));
  return [div("lines", scale, plot), div("key", t("odds.spin.lines"))];
}

/**
 * A row for each spin, with the counts so far.
 * @param {Painter} paint
 * @param {Tally} tally
 */
function csvOf(paint, tally) {
  const names = tally.outcomes.map(
    ({ sector, weight }) => `${paint(sector).name} (${weight}/${tally.sectors.length})`,
  );
  const rows = [...tally.running()].map((counts, i) => [i + 1, paint(tally.spins[i]).name, ...counts]);
  return csvFile([[t("odds.spin.spins"), t("odds.spin.result"), ...names], ...rows]);
}
