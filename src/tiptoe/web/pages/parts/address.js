/** The addresses of the list and of each part. Going between them loads no page, so sound stays unlocked. */

import { askedLook, lookFields } from "../../shell/look.js";
import { url } from "../../ui/address.js";
import { setAddress } from "../../ui/storage.js";

/** @typedef {{game: string, fragment: string}} BoxedGame One family's game. An empty fragment is the standard one. */

/**
 * @param {BoxedGame} box
 * @param {string} [part] none for the list
 */
export function addressOf({ game, fragment }, part) {
  const query = new URLSearchParams({ game, ...lookFields(askedLook(game)), ...(part && { part }) });
  return url(`parts?${query}${fragment && "#"}${fragment}`);
}

/** @param {MouseEvent & {currentTarget: HTMLAnchorElement}} event a click on a link to one of them */
export function follow(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  setAddress(event.currentTarget.href, "pushState");
  dispatchEvent(new PopStateEvent("popstate"));
}
