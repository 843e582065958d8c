/** The device refuses in a server's terms, so that a page need not know which it has. */

import { BadInput } from "../../rules/errors.js";
import { Refusal } from "../../ui/refusal.js";

/** @param {"invitations" | "tools"} what */
export function needsPython(what) {
  return new Refusal(405, { detail: `${what}: this needs "tiptoe serve"`, code: `needs-python.${what}` });
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
export async function refusing(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new Refusal(422, { detail: error.message, code: error.code, path: error.path });
  }
}
