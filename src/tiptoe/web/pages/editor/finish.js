/** Naming the board, and what to do with it: keep it, download it, share it, print it or play it. */

import { keepEdition, keptEditions } from "../../backends/editions.js";
import { hostTable } from "../../backends/my-tables.js";
import { t } from "../../i18n/i18n.js";
import { shareBoard } from "../../shell/share-board.js";
import { url } from "../../ui/address.js";
import { button, field } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el } from "../../ui/dom.js";
import { download, slug } from "../../ui/download.js";
import { sentence } from "../../ui/language.js";
import { explain } from "../../ui/refusal.js";
import { same } from "./draft.js";
import { check, faultOf } from "./faults.js";
import { freeName, nameInput } from "./inputs.js";

/** @import { Backend } from "../../backends/backend.js" */
/** @import { Edition } from "../../types.js" */
/** @import { Draft } from "./draft.js" */

export class Finish {
  #backend;
  #draft;
  #showFault;
  #settle;
  #busy = false;
  #notice = el("p", { class: "outcome", "aria-live": "polite" });

  /**
   * @param {Backend} backend
   * @param {Draft} draft
   * @param {() => void} showFault
   * @param {(edition: Edition) => Promise<Edition>} [settle]
   */
  constructor(backend, draft, showFault, settle) {
    this.#settle = settle;
    this.#backend = backend;
    this.#draft = draft;
    this.#showFault = showFault;
    const name = nameInput((name, typist) =>
      draft.edit((edition) => Object.assign(edition, { name }), typist),
    );
    this.name = name.node;
    const nameField = field(t("editor.name"), name.node);
    let shown = draft.edition;
    draft.watch(() => {
      name.show(draft.edition.name);
      name.node.setAttribute("aria-invalid", String(draft.blames("name")));
      nameField.classList.toggle("at-fault", draft.blames("name"));
      if (shown !== draft.edition) this.#notice.replaceChildren();
      shown = draft.edition;
    });

    /** @type {(icon: string, name: string, use: (edition: Edition) => unknown) => HTMLElement} */
    const action = (icon, name, use) => button(icon, t(`editor.${name}`), () => this.#ifValid(use));
    const play = action("play", "play", (edition) => this.#play(edition));
    play.classList.add("main");
    const actions = div(
      "finish-actions",
      action("tick", "keep", (edition) => this.#keep(edition, draft.keptAs)),
      backend.can("jobs") &&
        action("download", "download", async (edition) =>
          save(edition, (await backend.checkEdition(edition)).toml),
        ),
      button("link", t("board.share"), () =>
        this.#ifValid((edition) =>
          shareBoard(backend, { id: "", label: edition.name, edition, shipped: false }, ""),
        ),
      ),
      action("print", "print", (edition) => this.#print(edition)),
      play,
    );
    this.node = div("sheet finish", nameField, actions, this.#notice);
  }

  /** @param {(edition: Edition) => unknown} use given the draft's clean form */
  async #ifValid(use) {
    if (this.#busy) return;
    this.#busy = true;
    this.#notice.replaceChildren();
    try {
      const edition = check(this.#draft.edition);
      await use(check((await this.#settle?.(edition)) ?? edition));
    } catch (error) {
      const fault = faultOf(error);
      this.#notice.append(el("span", { class: "problem" }, fault?.text ?? explain(error)));
      if (fault) {
        this.#draft.blame(fault);
        this.#showFault();
      }
    } finally {
      this.#busy = false;
      if (this.#notice.textContent && !this.#draft.fault) this.#notice.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {Edition} edition
   * @param {string} [replaceable] the name of a kept board that may be replaced without asking
   * @returns {Promise<{query: string, lasting: boolean} | null>} how other pages find it, unless called off
   */
  async #keep(edition, replaceable) {
    const { game } = edition;
    const name = await this.#nameFor(edition, replaceable);
    if (name === null) return null;
    if (name !== edition.name) this.#draft.edit((edition) => Object.assign(edition, { name }));
    const lasting = keepEdition({ ...edition, name });
    this.#draft.keptAs = name;
    this.#notice.replaceChildren(lasting ? sentence("editor.keep.done", { name }) : t("editor.keep.blocked"));
    const id = keptEditions(game).find(({ label }) => label === name)?.id ?? "";
    return { query: `?${new URLSearchParams({ game, edition: id })}`, lasting };
  }

  /**
   * Asks before a draft takes the place of a kept board.
   * @param {Edition} edition
   * @param {string} [replaceable]
   * @returns {Promise<string | null>}
   */
  async #nameFor(edition, replaceable) {
    const { game, name } = edition;
    const kept = keptEditions(game);
    const rival = kept.find(({ label }) => label === name);
    if (!rival || name === replaceable || same(rival.edition, edition)) return name;
    const taken = kept.map(({ label }) => label);
    return new Promise((resolve) => {
      /** @type {(label: string, answer: string) => HTMLElement} */
      const choice = (label, answer) =>
        button(null, t(label), () => {
          resolve(answer);
          dialog.close();
        });
      const dialog = openDialog(
        t("editor.clash"),
        el("p", {}, sentence("editor.clash.about", { name })),
        div("row", choice("editor.clash.both", freeName(name, taken)), choice("editor.clash.replace", name)),
      );
      dialog.addEventListener("close", () => resolve(null));
    });
  }

  /** @param {Edition} edition */
  async #print(edition) {
    const kept = await this.#keep(edition);
    if (kept?.lasting) location.assign(url(`print${kept.query}`));
  }

  /** @param {Edition} edition */
  async #play(edition) {
    const kept = await this.#keep(edition);
    if (!kept) return;
    if (kept.lasting) return location.assign(url(kept.query));
    // With no storage the set-up page would not find the board, so two players sit straight down.
    const players = [{ name: "" }, { name: "" }];
    const { id, token } = await hostTable(this.#backend, { game: edition.game, players, edition });
    location.assign(url(`${this.#backend.pageOf(id)}#token=${token}`));
  }
}

/**
 * @param {Edition} edition
 * @param {string} toml
 */
function save({ name, game }, toml) {
  download(new Blob([toml], { type: "application/toml" }), `${slug(name.toLowerCase()) || game}.toml`);
}
