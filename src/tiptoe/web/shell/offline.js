/** The page's side of the offline copy, which offline/service-worker.js keeps. */

import { language } from "../i18n/i18n.js";
import { url } from "../ui/address.js";
import { isAppleApp } from "../ui/download.js";
import { keep, recall } from "../ui/storage.js";
import { every } from "../ui/timers.js";

/** @typedef {"fetching" | "ready" | "insecure" | "failed"} Status */

const ASK_MS = 2000;

/** Whether it was opened from the home screen. */
export function isInstalled() {
  return isAppleApp() || matchMedia("(display-mode: standalone)").matches;
}

/** Adds the starter words' pictures to the copy, if there is one. */
export async function keepWordPictures() {
  const worker = navigator.serviceWorker?.controller;
  return worker ? ask(worker, { type: "keep-pictures" }) : false;
}

/** It fires `change` when its status does. */
export class OfflineCopy extends EventTarget {
  /** @type {Status} */
  status = isSecureContext ? "fetching" : "insecure";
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
    const ready = isSecureContext && (await this.#keep().catch(() => false));
    if (isSecureContext) this.status = ready ? "ready" : "failed";
    this.dispatchEvent(new Event("change"));
    if (ready) askToPersist();
  }

  /**
   * Changes to a new release, if one is waiting, whole, and no game is open in any tab.
   * @param {ServiceWorkerRegistration} registration
   */
  #update({ waiting }) {
    if (waiting && navigator.serviceWorker.controller && this.#mayReload())
      ask(waiting, { type: "take-over" });
  }

  async #keep() {
    const { serviceWorker } = navigator;
    const signal = this.#signal;
    const registration = await serviceWorker.register(url("service-worker.js"));
    let controlled = Boolean(serviceWorker.controller);
    const onNewWorker = () => {
      if (controlled) location.reload(); // This page is of the old release.
      controlled = true;
    };
    serviceWorker.addEventListener("controllerchange", onNewWorker, { signal });
    // From the home screen, a page may live for weeks without the visit at which a browser looks for news.
    const lookForNews = () => document.hidden || registration.update().catch(() => {});
    addEventListener("visibilitychange", lookForNews, { signal });

    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const isActive = worker !== null && (await activated(worker));
    const isKept = isActive && (await ask(worker, { type: "keep", language: language() }));
    // Not at once: Chromium puts off a change of worker for as long as the old one is being asked for files.
    // And again and again, since nothing tells a page that another tab has closed.
    every(ASK_MS, signal, () => this.#update(registration));
    return isKept;
  }
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>} false if it could not be installed
 */
async function activated(worker) {
  while (worker.state !== "activated" && worker.state !== "redundant")
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  return worker.state === "activated";
}

/**
 * @param {ServiceWorker} worker
 * @param {object} request
 * @returns {Promise<boolean>} whether it was done
 */
function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Firefox asks the user, so it is done once. Others say yes by themselves, to a site on the home screen. */
function askToPersist() {
  if (recall("asked-to-persist", false) && !isInstalled()) return;
  keep("asked-to-persist", true);
  navigator.storage?.persist?.().catch(() => {});
}
