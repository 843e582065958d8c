/** The kit's rules, for a browser to print. printing/wake_daddy has them for the PDF. */

/** @type {import("../manifest.js").PrintedRules} */
export function printedRules({ track, spinner }) {
  const isNoisy = track.some((/** @type {{noise?: string}} */ { noise }) => noise);
  const steps = [
    isNoisy ? "ready" : "ready-quiet",
    "spin",
    ...(spinner.includes("star") ? ["star"] : []),
    ...(isNoisy ? ["noise", "press", "wake"] : []),
    "win",
  ];
  return steps.map((step) => [`kit.daddy.${step}`, `kit.daddy.${step}.note`]);
}
