/** The caseload, with a tick for each child who is playing. A group ticks its own. */

import { comma, t } from "../../i18n/i18n.js";
import { portraitOf } from "../../shell/portrait.js";
import { url } from "../../ui/address.js";
import { picture } from "../../ui/art.js";
import { toggle } from "../../ui/controls.js";
import { div, el } from "../../ui/dom.js";
import { keep, recall } from "../../ui/storage.js";

/** @import { Group, Person } from "../../people/records.js" */
/** @import { Roster } from "../../people/roster.js" */
/** @import { Family } from "../../shell/family.js" */

/** With fewer children than this, looking is quicker than searching. */
const LEAST_TO_SEARCH = 7;

export class ChildrenPicker {
  #ticked = recall("practice.playing", /** @type {string[]} */ ([]));
  #family;
  #onchange;
  #groups = el("div", { class: "row", role: "group", "aria-label": t("words.groups") });
  #search = el("input", {
    type: "search",
    dir: "auto",
    "aria-label": t("words.children.search"),
    placeholder: t("words.children.search"),
  });
  #all = el("button", {
    type: "button",
    class: "button",
    onclick: () => this.#tick(this.chosen.length ? [] : this.#found),
  });
  #tools = div("row grow", this.#search, this.#all);
  #rows = div("pupils");
  node = div("stack", this.#groups, this.#tools, this.#rows);

  /**
   * @param {Roster} roster
   * @param {Family} family
   * @param {() => void} onchange
   */
  constructor(roster, family, onchange) {
    this.#family = family;
    this.roster = roster;
    this.#onchange = onchange;
    this.#search.addEventListener("input", () => this.#showTicks());
    this.#draw();
  }

  /** In the order of the page. */
  get chosen() {
    const ticked = this.roster.peopleIn(this.#ticked);
    return this.roster.people.filter((person) => ticked.includes(person));
  }

  /** The one that is ticked, and nobody else. */
  get group() {
    return this.roster.groups.find((group) => this.#isChosen(group));
  }

  /** @param {Roster} roster */
  show(roster) {
    this.roster = roster;
    this.#draw();
    this.#onchange();
  }

  get #found() {
    /** @param {string} text */
    const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
    return this.roster.people.filter(({ name }) => plain(name).includes(plain(this.#search.value)));
  }

  /** @param {Group} group */
  #isChosen({ members }) {
    const [inGroup, { chosen }] = [this.roster.peopleIn(members), this];
    return (
      chosen.length > 0 &&
      inGroup.length === chosen.length &&
      inGroup.every((person) => chosen.includes(person))
    );
  }

  /** @param {Person[]} people */
  #tick(people) {
    this.#ticked = people.map(({ id }) => id);
    keep("practice.playing", this.#ticked);
    this.#showTicks();
    this.#onchange();
  }

  #draw() {
    const { roster } = this;
    const groups = roster.groups.map((group) => {
      const members = roster.peopleIn(group.members);
      const attributes = { type: "button", class: "button group", onclick: () => this.#tick(members) };
      return el(
        "button",
        attributes,
        el("bdi", {}, roster.labelOf(group)),
        el("small", {}, String(members.length)),
      );
    });
    this.#groups.replaceChildren(...groups);
    this.#groups.hidden = !groups.length;
    this.#tools.hidden = roster.people.length < LEAST_TO_SEARCH;
    this.#rows.replaceChildren(...roster.people.map((person) => this.#row(person)));
    this.#showTicks();
  }

  #showTicks() {
    const [{ roster, chosen }, found] = [this, this.#found];
    for (const [i, row] of [...this.#rows.children].entries()) {
      row.toggleAttribute("hidden", !found.includes(roster.people[i]));
      /** @type {HTMLInputElement} */ (row.querySelector("input")).checked = chosen.includes(
        roster.people[i],
      );
    }
    for (const [i, chip] of [...this.#groups.children].entries())
      chip.setAttribute("aria-pressed", String(this.#isChosen(roster.groups[i])));
    this.#all.textContent = t(chosen.length ? "words.children.none" : "words.children.all");
  }

  /** @param {Person} person */
  #row(person) {
    const { roster } = this;
    const name = roster.labelOf(person);
    const lists = roster.listsIn(person.lists).map((list) => roster.labelOf(list));
    const text = el(
      "span",
      {},
      el("bdi", {}, name),
      el("small", {}, el("bdi", {}, lists.join(comma()) || t("words.child.no-list"))),
    );
    const box = toggle(div("named", portraitOf(person, this.#family), text), false, (on) =>
      this.#tick([...this.chosen.filter((other) => other !== person), ...(on ? [person] : [])]),
    );
    box.querySelector("input")?.setAttribute("aria-label", name);
    const label = t("words.child.open", { name });
    const href = url(`words?child=${encodeURIComponent(person.id)}`);
    const link = el("a", { class: "round", href, "aria-label": label, title: label }, picture("icons/odds"));
    return el("div", { class: "pupil", "data-child": person.id }, box, link);
  }
}
