/** Offers a file's numbers after ± as error bars. They are not used unasked, since ± need not mean one SD. */

import { byId, find, setAttributes } from "../common/dom.js";
import { weighBy } from "../scene/weighting.js";

/**
 * @param {import("./readings.js").Readings} readings
 * @returns {() => void} to be called when the reading changes
 */
export function offerErrorBars(readings) {
  const { store } = readings;
  const offer = byId("offer-error-bars");

  /** By name, because the user may have moved the axes or removed columns since. It is -1 if there is none. */
  function unusedBars() {
    const { columns, y, weighting } = store.scene;
    const table = readings.current?.table;
    if (weighting || !table?.error_bars) return -1;
    const [ofY, ofBars] = [table.y, table.error_bars].map((index) => table.columns[index]);
    const placeOf = (/** @type {ImportColumn} */ read) =>
      columns.findIndex(({ name }) => name === (read.short_name || read.name));
    return placeOf(ofY) === y ? placeOf(ofBars) : -1;
  }

  const show = () => setAttributes(offer, { hidden: unusedBars() < 0 });
  store.subscribe(show);
  find("button", HTMLElement, offer).addEventListener("click", () => {
    store.edit(weighBy(unusedBars()));
    byId("stage").focus({ preventScroll: true });
  });
  return show;
}
