/** Checks that the client's imports point one way: `npm run layers`. */

const WEB = "^src/tiptoe/web";
/** Each may import only those after it. */
const LAYERS = [
  "pages",
  "table",
  "shell",
  "people",
  "backends",
  "games",
  "stage",
  "narrator",
  "sound",
  "ui",
  "i18n",
  "rules",
];

const upwards = LAYERS.slice(1).map((layer, above) => ({
  name: `${layer}-imports-only-downwards`,
  from: { path: `${WEB}/${layer}/` },
  to: { path: `${WEB}/(${LAYERS.slice(0, above + 1).join("|")})/` },
}));

const sideways = ["pages", "games"].map((layer) => ({
  name: `${layer}-do-not-import-each-other`,
  from: { path: `${WEB}/${layer}/([^/]+)/` },
  to: { path: `${WEB}/${layer}/[^/]+/`, pathNot: `${WEB}/${layer}/$1/` },
}));

const others = [
  {
    name: "only-a-game-imports-its-own-files",
    from: { pathNot: `${WEB}/games/([^/]+/|rules)` },
    to: { path: `${WEB}/games/[^/]+/` },
  },
  {
    name: "a-page-is-handed-its-back-end",
    from: { pathNot: `${WEB}/(backends/|shell/app\\.js)` },
    to: { path: `${WEB}/backends/[^/]+/` },
  },
  { name: "no-missing-files", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: [...upwards, ...sideways, ...others].map((rule) => ({ ...rule, severity: "error" })),
};
