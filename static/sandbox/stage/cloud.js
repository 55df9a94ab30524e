/** A dense cloud of points, stamped straight into pixels: far quicker than asking a canvas for each circle. */

import { darkScheme, styleValue } from "../../common/dom.js";

/** A point's ink is its index here. */
export const INKS = ["point", ...[0, 1, 2, 3, 4, 5].map((group) => `group-${group}`), "axis", "selected"];

/** @type {Uint32Array | null} */
let colours = null;
darkScheme.addEventListener("change", () => {
  colours = null;
});

function palette() {
  const bytes = INKS.flatMap((ink) =>
    [1, 3, 5].map((at) => Number.parseInt(styleValue(`--${ink}`).slice(at, at + 2), 16)).concat(0),
  );
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/**
 * Each pixel of a smooth-edged disc, as its offset in the image and how much of it is covered.
 * @param {number} radius
 * @param {number} stride
 */
function stamp(radius, stride) {
  const [offsets, covers, reach] = [[0], [1], Math.ceil(radius - 0.5)];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const cover = Math.min(1, radius + 0.5 - Math.hypot(dx, dy));
      if (cover < 0.15 || (!dx && !dy)) continue;
      offsets.push(dy * stride + dx);
      covers.push(cover);
    }
  }
  return { offsets: Int32Array.from(offsets), covers: Float32Array.from(covers), reach };
}

export class Cloud {
  /** @type {ImageData | null} */
  #image = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  hide() {
    this.canvas.hidden = true;
  }

  /**
   * @param {import("../../scene/view.js").Places} places
   * @param {import("./curves.js").Scales} scales
   * @param {Uint8Array} inks for each row
   * @param {number} skipped a row that is being dragged, and is drawn over the cloud
   */
  paint([xs, ys], { x, y }, inks, skipped) {
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [x, y].map(({ length }) => Math.max(1, Math.round(length * ratio)));
    if (this.#image?.width !== width || this.#image.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.#image = new ImageData(width, height);
    }
    colours ??= palette();
    const pixels = new Uint32Array(this.#image.data.buffer).fill(0);
    // A lone point stays plain to see, while overlaps darken slowly enough to show where the cloud is dense.
    const [radius, first, overlap] =
      xs.length > 20_000 ? [1.1, 105, 0.06] : xs.length > 3000 ? [1.5, 130, 0.2] : [2.3, 160, 0.45];
    const { offsets, covers, reach } = stamp(radius * ratio, width);

    for (let row = 0; row < xs.length; row++) {
      const left = Math.floor(x.pixel(xs[row]) * ratio);
      const top = Math.floor(y.pixel(ys[row]) * ratio);
      if (!(left >= 0 && left <= width && top >= 0 && top <= height) || row === skipped) continue;
      const centre =
        Math.max(reach, Math.min(height - 1 - reach, top)) * width +
        Math.max(reach, Math.min(width - 1 - reach, left));
      const colour = colours[inks[row]];
      for (let k = 0; k < offsets.length; k++) {
        const at = centre + offsets[k];
        const before = pixels[at] >>> 24;
        pixels[at] =
          colour | (Math.max(first * covers[k], before + (255 - before) * overlap * covers[k]) << 24);
      }
    }
    this.canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
    this.canvas.hidden = false;
  }
}
