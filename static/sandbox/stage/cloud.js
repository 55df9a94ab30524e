/** A dense cloud of points, written straight into pixels: far quicker than asking a canvas for each circle. */

import { darkScheme, styleValue } from "../../common/dom.js";
import { clamp } from "../../scene/scale.js";

/** The stylesheet's variables. A point's colour code is an index into this list. */
export const COLOURS = ["--point", ...[0, 1, 2, 3, 4, 5].map((n) => `--group-${n}`), "--axis", "--selected"];

/**
 * The more points there are, the smaller and fainter each is. On screen a lone point has opacity `alpha` of 255,
 * and each overlap adds the share `overlap` of the rest. An export has one dot of `opacity` per `cell` pixels.
 * @param {number} count
 */
export function cloudStyle(count) {
  if (count > 20_000) return { radius: 1.1, alpha: 105, overlap: 0.06, opacity: 0.3, cell: 2 };
  if (count > 3000) return { radius: 1.5, alpha: 130, overlap: 0.2, opacity: 0.45, cell: 1 };
  return { radius: 2.3, alpha: 160, overlap: 0.45, opacity: 0.6, cell: 1 };
}

/**
 * @param {number} count
 * @param {import("./dots.js").DotStyle} style
 */
export function colourCodes(count, { groups = [], excluded, marked }) {
  const codes = new Uint8Array(count);
  for (let row = 0; row < groups.length; row++) codes[row] = groups[row] + 1;
  for (const row of excluded) codes[row] = COLOURS.indexOf("--axis");
  for (const row of marked.selected) codes[row] = COLOURS.indexOf("--selected");
  return codes;
}

/** @type {Uint32Array | null} COLOURS as transparent pixels. Reading styles is slow, so it is done once per theme. */
let palette = null;
darkScheme.addEventListener("change", () => {
  palette = null;
});

/** @param {CanvasRenderingContext2D} context which reads a colour in any form, and gives it back as #rrggbb */
function readPalette(context) {
  const bytes = COLOURS.flatMap((name) => {
    context.fillStyle = styleValue(name);
    const hex = String(context.fillStyle);
    return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)).concat(0);
  });
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/**
 * Each pixel of a smooth-edged disc, as its offset in the image and how much of it is covered.
 * @param {number} radius
 * @param {number} imageWidth
 */
function disc(radius, imageWidth) {
  const reach = Math.ceil(radius - 0.5);
  const offsets = [];
  const covers = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const cover = Math.min(1, radius + 0.5 - Math.hypot(dx, dy));
      if (cover < 0.15) continue;
      offsets.push(dy * imageWidth + dx);
      covers.push(cover);
    }
  }
  return { offsets: Int32Array.from(offsets), covers: Float32Array.from(covers), reach };
}

/** @type {WeakMap<HTMLCanvasElement, ImageData>} Reused, because each holds megabytes. */
const images = new WeakMap();

/**
 * @param {import("./plot.js").Plot} plot
 * @param {Uint8Array} codes each row's colour
 * @param {number} skipped a row that is being dragged, and is drawn over the cloud
 */
export function paintCloud({ canvas, places: [xs, ys], scales: { x, y } }, codes, skipped) {
  const context = canvas.getContext("2d");
  if (!context) return;
  const ratio = Math.min(devicePixelRatio, 2);
  const [width, height] = [x, y].map(({ length }) => Math.max(1, Math.round(length * ratio)));
  let image = images.get(canvas);
  if (image?.width !== width || image.height !== height) {
    Object.assign(canvas, { width, height });
    image = new ImageData(width, height);
    images.set(canvas, image);
  }
  palette ??= readPalette(context);
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const { radius, alpha, overlap } = cloudStyle(xs.length);
  const { offsets, covers, reach } = disc(radius * ratio, width);

  for (let row = 0; row < xs.length; row++) {
    const left = Math.floor(x.pixel(xs[row]) * ratio);
    const top = Math.floor(y.pixel(ys[row]) * ratio);
    if (!(left >= 0 && left <= width && top >= 0 && top <= height) || row === skipped) continue;
    const centre = clamp(top, reach, height - 1 - reach) * width + clamp(left, reach, width - 1 - reach);
    const colour = palette[codes[row]];
    for (let k = 0; k < offsets.length; k++) {
      const at = centre + offsets[k];
      const before = pixels[at] >>> 24;
      pixels[at] =
        colour | (Math.max(alpha * covers[k], before + (255 - before) * overlap * covers[k]) << 24);
    }
  }
  context.putImageData(image, 0, 0);
}
