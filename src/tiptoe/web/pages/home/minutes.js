/** How long set-up says that a game will take. */

/** A robot neither waits to be asked nor counts its hops. `bench/browser/pace.py` checks the result. */
const ROBOTS_SHARE_OF_A_TURN = 0.4;

/**
 * @param {number[] | undefined} medians the lab's, for two, three and four children
 * @param {{robot?: boolean}[]} players
 * @returns {number | undefined} nothing for a board that the lab has not timed
 */
export function minutesFor(medians, players) {
  const median = medians?.[players.length - 2];
  if (!median) return undefined;
  const turns = players.reduce((sum, { robot }) => sum + (robot ? ROBOTS_SHARE_OF_A_TURN : 1), 0);
  return Math.max(1, Math.round((median * turns) / players.length));
}
