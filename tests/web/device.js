/**
 * A device for tests in Node: IndexedDB, localStorage and the site's files, with no page.
 * Import it before any of the client's modules, some of which look at these as they load.
 */

import { execFileSync } from "node:child_process";

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";

import { PYTHON, ROOT } from "./python.js";

const READ_SITE_FILE = `
import sys
from tiptoe.site import files
sys.stdout.buffer.write(files.static()[sys.argv[1]]())`;

const siteFiles = new Map();
const window = new EventTarget();

Object.assign(globalThis, {
  history: {},
  addEventListener: window.addEventListener.bind(window),
  removeEventListener: window.removeEventListener.bind(window),
  dispatchEvent: window.dispatchEvent.bind(window),
  /** As on a static site, there are files and no API. */
  async fetch(address) {
    const path = String(address).match(/\/(static\/.*)/)?.[1];
    if (!path) return new Response(null, { status: 404 });
    if (!siteFiles.has(path))
      siteFiles.set(path, execFileSync(PYTHON, ["-c", READ_SITE_FILE, path], { cwd: ROOT }));
    return new Response(siteFiles.get(path));
  },
});

/** Its items are its own properties, as a browser's are. */
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = String(text);
  }

  removeItem(key) {
    delete this[key];
  }
}

/** It begins empty, and in use. */
export class Device {
  indexedDB = new IDBFactory();
  localStorage = new Storage();

  constructor() {
    this.use();
  }

  /** The client has one `localStorage`, so a test with two devices says which is in hand. */
  use() {
    Object.assign(globalThis, { indexedDB: this.indexedDB, localStorage: this.localStorage });
    return this;
  }

  /** What a new page would make. Two tabs of one device share what is stored, and nothing else. */
  async openTab() {
    const { DeviceBackend } = await import("../../src/tiptoe/web/backends/device/device.js");
    const { Database } = await import("../../src/tiptoe/web/ui/database.js");
    const database = new Database(() => this.indexedDB);
    return { database, backend: new DeviceBackend(database) };
  }
}
