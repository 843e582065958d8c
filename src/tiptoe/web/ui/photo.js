/** A photo that someone has chosen. */

import { el } from "./dom.js";

/**
 * Drawing it small also leaves behind where and when it was taken.
 * @param {Blob} file
 * @param {number} [pixels] along its longer side, at most
 * @returns {Promise<string>} a data address. It rejects if the file is no picture.
 */
export async function shrinkPhoto(file, pixels = 480) {
  const image = el("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, pixels / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = el("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.85);
}
