/** How far a link reaches, going by its host. */

const THIS_COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const HOME_NETWORK = [
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+$/,
  /^\[(f[cd]..|fe[89ab].):/,
  /\.(local|lan|home|home\.arpa|internal|test|fritz\.box)$/,
  /^[^.:]+$/,
];

/**
 * @param {string} link
 * @returns {"computer" | "home" | "anywhere"}
 */
export function reachOf(link) {
  const { hostname } = new URL(link);
  if (THIS_COMPUTER.test(hostname)) return "computer";
  return HOME_NETWORK.some((pattern) => pattern.test(hostname)) ? "home" : "anywhere";
}
