/** The page's side of the offline copy, which offline/service-worker.js keeps. */

import { language } from "../i18n/i18n.js";
import { url } from "../ui/address.js";
import { isAppleApp } from "../ui/download.js";
import { localeFile } from "../ui/language.js";
import { keep, recall } from "../ui/storage.js";
import { after, every } from "../ui/timers.js";

/** @typedef {"fetching" | "ready" | "insecure" | "failed"} Status */

/** Two parts of the site that only a grown-up's page, or a board of one's own, needs. */
export const [PICTURES, TOOLS] = ["static/pictures/", "tools/"];

const ASK_MS = 2000;
const NUDGE_MS = 10_000;
const MOST_SILENCES = 6;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 300_000;

/** Whether it was opened from the home screen. */
export function isInstalled() {
  return isAppleApp() || matchMedia("(display-mode: standalone)").matches;
}

/**
 * Adds some parts of the site to the copy, which it makes first if there is none.
 * @param {string[]} parts as the service worker names them
 * @param {(share: number) => void} [onprogress]
 * @returns {Promise<boolean>} whether they are all there now
 */
export function keepParts(parts, onprogress) {
  return askActive({ type: "keep", parts }, onprogress);
}

/**
 * Tries until it works: whenever the network comes back, and less and less often in between.
 * @param {() => Promise<boolean>} attempt
 * @param {AbortSignal} signal
 */
export async function untilKept(attempt, signal) {
  for (let ms = FIRST_RETRY_MS; !(await attempt()); ms = Math.min(2 * ms, LONGEST_RETRY_MS)) {
    await new Promise((resolve) => {
      addEventListener("online", resolve, { once: true, signal });
      after(ms, signal, () => resolve(null));
    });
  }
}

/** It fires `change` when its status does. */
export class OfflineCopy extends EventTarget {
  /** @type {Status} */
  status = isSecureContext ? "fetching" : "insecure";
  /** The games play without it, in the device's own voice. */
  lacksVoice = false;
  #mayReload;
  #signal;

  /**
   * @param {() => boolean} mayReload whether nobody would miss what is on the screen
   * @param {AbortSignal} signal ends the watch for a new release
   */
  constructor(mayReload, signal) {
    super();
    this.#signal = signal;
    this.#mayReload = mayReload;
  }

  /** Makes the copy, or makes sure of it, and watches for a new release. */
  async start() {
    if (!isSecureContext) return;
    if (navigator.serviceWorker) this.#watch(navigator.serviceWorker);
    await untilKept(() => this.#keep(), this.#signal);
  }

  async #keep() {
    const hasGames = await keepParts(["games", localeFile(language())]);
    this.lacksVoice = hasGames && !(await keepParts([`static/voices/${language()}/`]));
    if (hasGames && !this.lacksVoice)
      await askActive({ type: "forget-other-languages", language: language() });
    if (hasGames) await Promise.all([learnRedirect(), askToPersist()]);
    this.status = hasGames ? "ready" : "failed";
    this.dispatchEvent(new Event("change"));
    return hasGames && !this.lacksVoice;
  }

  /**
   * Changes to a new release once it is whole, and while no game is open in any tab.
   * @param {ServiceWorkerContainer} container
   */
  async #watch(container) {
    const signal = this.#signal;
    let controller = container.controller;
    let isOld = false;
    const onNewWorker = () => {
      isOld ||= controller !== null;
      controller = container.controller;
      if (isOld && this.#mayReload()) location.reload();
    };
    container.addEventListener("controllerchange", onNewWorker, { signal });

    const registration = await container.ready;
    // From the home screen, a page may live for weeks without the visit at which a browser looks for news.
    const lookForNews = () => document.hidden || registration.update().catch(() => {});
    for (const event of ["visibilitychange", "online"]) addEventListener(event, lookForNews, { signal });
    if (registration.active) ask(registration.active, { type: "sweep" });
    // Again and again, since nothing tells a page that another tab has closed.
    every(ASK_MS, signal, () => {
      if (!this.#mayReload()) return;
      if (isOld) location.reload();
      else if (controller && registration.waiting) ask(registration.waiting, { type: "take-over" });
    });
  }
}

/**
 * @param {object} request
 * @param {(share: number) => void} [onprogress]
 */
async function askActive(request, onprogress) {
  const worker = await activeWorker().catch(() => null);
  return worker !== null && ask(worker, request, onprogress);
}

/** @returns {Promise<ServiceWorker | null>} null if it could not be installed */
async function activeWorker() {
  const registration = await navigator.serviceWorker.register(url("service-worker.js"));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant")
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  return worker?.state === "activated" ? worker : null;
}

/**
 * @param {ServiceWorker} worker
 * @param {object} request
 * @param {(share: number) => void} [onprogress]
 * @returns {Promise<boolean>} whether it was done
 */
function ask(worker, request, onprogress) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    // A browser stops a worker that has not been spoken to lately, or is slow, and tells nobody.
    let silences = 0;
    const watch = setInterval(
      () => (++silences > MOST_SILENCES ? end(false) : worker.postMessage({})),
      NUDGE_MS,
    );
    const end = (/** @type {boolean} */ isDone) => {
      clearInterval(watch);
      resolve(isDone);
    };
    port1.onmessage = ({ data }) => {
      silences = 0;
      if (typeof data === "number") onprogress?.(data);
      else end(data);
    };
  });
}

/**
 * The site's address without its last slash is beyond a service worker's reach. A browser that has once
 * seen the host's permanent redirect from there follows it with no network.
 */
async function learnRedirect() {
  const root = new URL(url(""));
  if (root.pathname === "/") return;
  const asking = fetch(root.href.slice(0, -1), { mode: "no-cors" }).catch(() => {});
  await Promise.race([asking, new Promise((resolve) => setTimeout(resolve, ASK_MS))]);
}

/** Firefox asks the user, so it is done once. Others say yes by themselves, to a site on the home screen. */
function askToPersist() {
  if (recall("asked-to-persist", false) && !isInstalled()) return;
  keep("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
