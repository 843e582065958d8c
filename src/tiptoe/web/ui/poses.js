/**
 * A character in a pose is two drawings of art/children/ put together, so that a new character is one
 * drawing, and so is a new pose. Each group of the look takes the place of the pose's group with its id.
 */

/** The poses are drawn in this skin, and a look has its own as `data-skin`. */
const DRAWN_SKIN = ["#FFD9BD", "#F2B896"];
/** In hundredths of a pose's width. The poses leave this much room at their edges. */
const RIM = 2.6;

/**
 * @param {string} name such as "children/mia-cheer"
 * @returns {string[]} the names of its look and its pose, or none if it is no character
 */
export function partsOf(name) {
  const [, look, pose = "stepping"] = name.match(/^children\/(\w+)(?:-(.+))?$/) ?? [];
  return look ? [`children/look-${look}`, `children/pose-${pose}`] : [];
}

/**
 * @param {string} look
 * @param {string} pose both SVG
 */
export function posed(look, pose) {
  const character = parse(look);
  const skin = character.documentElement.dataset.skin?.split(" ") ?? DRAWN_SKIN;
  const figure = parse(DRAWN_SKIN.reduce((text, tone, i) => text.replaceAll(tone, skin[i]), pose));
  for (const part of character.querySelectorAll("[id]")) figure.getElementById(part.id)?.replaceWith(part);
  return new XMLSerializer().serializeToString(figure);
}

/**
 * Gives a drawing a white rim, like a sticker's. A CSS filter would do, but it blurs when it is scaled up.
 * @param {string} text SVG
 */
export function rimmed(text) {
  const drawing = parse(text).documentElement;
  const rim = /** @type {Element} */ (drawing.lastElementChild?.cloneNode(true));
  for (const shape of rim.querySelectorAll(":not(g)")) {
    const width = Number(shape.closest("[stroke-width]")?.getAttribute("stroke-width"));
    shape.setAttribute("stroke-width", String(width + 2 * RIM));
    shape.setAttribute("stroke", shape.getAttribute("stroke") === "none" ? "none" : "#FFF");
  }
  drawing.prepend(rim);
  return new XMLSerializer().serializeToString(drawing);
}

/** @param {string} text */
function parse(text) {
  return new DOMParser().parseFromString(text, "image/svg+xml");
}
