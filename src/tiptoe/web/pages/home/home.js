/** Everything that the shelf leads to: set-up, a table, the grown-ups' menu and the offline copy. */

import { forgetVisit, tokensInLink } from "../../backends/my-tables.js";
import { GAME_NAMES } from "../../games/registry.js";
import { makeApp } from "../../shell/app.js";
import { openMenu } from "../../shell/menu.js";
import { OfflineCopy } from "../../shell/offline.js";
import { TableRouter } from "../../table/router.js";
import { url } from "../../ui/address.js";
import { isDialogOpen } from "../../ui/dialog.js";
import { Refusal } from "../../ui/refusal.js";
import { setAddress } from "../../ui/storage.js";
import { offlineNote } from "./offline-note.js";
import { showSetUp } from "./set-up.js";
import { showShelf } from "./shelf.js";
import { keepersOn, shelfButton, showToyShelves } from "./toy-shelves.js";

/** @import { Basics } from "../../shell/basics.js" */

export class Home {
  #offline;

  /** @param {Basics} basics */
  constructor(basics) {
    // The shelf stays on show for a moment after it is touched, but the address changes at once.
    const isLeaving = () => /[?&](game|table)=|\/t\/[^/]+$/.test(location.href);
    const isAtRest = () => Boolean(document.querySelector(".shelf")) && !isDialogOpen() && !isLeaving();
    this.#offline = new OfflineCopy(isAtRest, basics.life.signal);
    this.app = makeApp(basics);
    this.router = new TableRouter(this.app);
    // The copy's downloads would hold up the page's own.
    this.router.loaded.then(() => this.#offline.start());
    this.app.people.flush();
    this.app.people.catchUp(this.app.backend);
  }

  /** @param {URLSearchParams} query of a link to a table, or to a game's set-up */
  follow(query) {
    const game = GAME_NAMES.find((name) => name === query.get("game"));
    const table = query.get("table");
    if (table) this.router.open(table, "replaceState", tokensInLink());
    else if (game) showSetUp(this, game, () => this.#goBack());
    else this.#goBack();
  }

  /** @param {string} game */
  setUp(game) {
    // Set-up has an address of its own, so that the browser's Back comes here.
    const isSecondTouch = location.search.startsWith("?game=");
    setAddress(url(`?game=${game}`), isSecondTouch ? "replaceState" : "pushState");
    showSetUp(this, game, () => this.#goBack());
  }

  /** The way to the children's keepsakes, if there are any. */
  async littleShelf() {
    const keepers = await keepersOn(this.app);
    const open = () => {
      setAddress(url("?toys"), "pushState");
      showToyShelves(this.app, keepers, () => this.#goBack());
    };
    return keepers.length > 0 && shelfButton(keepers, open);
  }

  openMenu() {
    openMenu(this.app);
  }

  offlineNote() {
    return offlineNote(this.#offline, this.app);
  }

  /**
   * A game may have been deleted from another device. If so, this forgets it. One that was finished there keeps
   * its bookmark, which leads to who won.
   * @param {string} id
   */
  async isGone(id) {
    try {
      await this.app.backend.table(id).get();
      return false;
    } catch (error) {
      if (!(error instanceof Refusal && error.gone)) return false;
      forgetVisit(id);
      return true;
    }
  }

  #goBack() {
    setAddress(url(""));
    showShelf(Promise.resolve(this));
  }
}
