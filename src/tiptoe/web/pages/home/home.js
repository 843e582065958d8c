/** Everything that a touch on the shelf can lead to. */

import { openApp } from "../../shell/app.js";
import { openMenu } from "../../shell/menu.js";
import { OfflineCopy } from "../../shell/offline.js";
import { TableRouter } from "../../table/router.js";
import { url } from "../../ui/address.js";
import { isDialogOpen } from "../../ui/dialog.js";
import { setAddress } from "../../ui/storage.js";
import { offlineNote } from "./offline-note.js";
import { showSetUp } from "./set-up.js";
import { showShelf } from "./shelf.js";

/** @import { App } from "../../shell/app.js" */

export async function openHome() {
  return new Home(await openApp("children", "covers"));
}

export class Home {
  #offline = new OfflineCopy(() => Boolean(document.querySelector(".shelf")) && !isDialogOpen());

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.router = new TableRouter(app);
    // The copy's downloads would hold up the page's own.
    this.router.loaded.then(() => this.#offline.start());
  }

  /**
   * @param {string} game
   * @param {string | null} [edition]
   */
  setUp(game, edition) {
    const goBack = () => {
      setAddress(url(""));
      showShelf(Promise.resolve(this));
    };
    showSetUp(this, game, goBack, edition);
  }

  openMenu() {
    openMenu(this.app);
  }

  offlineNote() {
    return offlineNote(this.#offline, this.app.database);
  }
}
