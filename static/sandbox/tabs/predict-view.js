/** Widens the view to a typed answer that lies outside it. The view returns with the next answer, or when the tab closes. */

import { setView } from "../../scene/settings.js";
import { extent, rangeAround, rangesOf } from "../../scene/view.js";

export class PredictView {
  /** @type {{before: Scene, after: Scene} | null} */
  #widened = null;

  /** @param {import("../stage/stage.js").Stage} stage */
  constructor({ store, fits }) {
    this.store = store;
    this.fits = fits;
    store.onSettled(() => {
      if (!this.#widened || store.scene.tab === "predict") return;
      const { x, y } = this.#home().view;
      this.#widened = null;
      store.adjust(setView(x, y));
    });
  }

  /** The scene from before the view was widened, unless the user has changed the view or the data since. */
  #home() {
    const { scene } = this.store;
    if (!this.#widened) return scene;
    const { before, after } = this.#widened;
    const untouched = after.columns === scene.columns && after.view === scene.view;
    return untouched ? before : scene;
  }

  async showAnswers() {
    const { store } = this;
    const { marks = [] } = await this.fits.whenCurrent();
    if (store.gestureStart) return;
    const before = this.#home();
    const asked = marks.filter(({ role }) => ["predicted", "calibrated"].includes(role));
    const [x, y] = rangesOf(before).map((range, axis) => {
      const places = asked.flatMap((mark) => (axis ? mark.y : mark.x)).filter((place) => place !== null);
      const [low, high] = extent([...places, ...range]);
      if (low >= range[0] && high <= range[1]) return axis ? before.view.y : before.view.x;
      const around = rangeAround([low, high]);
      return /** @type {Pair} */ ([
        low < range[0] ? around[0] : range[0],
        high > range[1] ? around[1] : range[1],
      ]);
    });
    store.adjust(setView(x, y));
    this.#widened = { before, after: store.scene };
  }
}
