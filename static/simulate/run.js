/** A run, and the pure changes to it. */

const OWN_DATA_TOOLS = ["shuffle", "bootstrap", "lineup"];
/** The comparison needs this many samples to show differences between its rows. */
const SAMPLES_TO_COMPARE = 2000;

export const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

/**
 * "sliders", "stage", or the name of a scene in the library.
 * @param {Run} run
 */
export function sourceOf(run) {
  if (run.tool === "lurking") return "sliders";
  return OWN_DATA_TOOLS.includes(run.tool) ? run.data : run.start;
}

/** @param {Run} run */
const compares = (run) => run.tool === "assumptions" && run.flaw === "all";

/**
 * Runs with the same key have the same samples, however many they ask for and whichever they show.
 * @param {Run} run
 */
export const samplesKey = ({ count, shown, step, pick, ...rest }) => JSON.stringify(rest);

/**
 * Other data, or another tool, start again from one sample. Any other setting redraws as many as there were.
 * @param {Run} run
 * @param {string} field
 * @param {string | number} value
 * @param {number} most the most samples that the present data allow
 * @returns {Run}
 */
export function withSetting(run, field, value, most) {
  if (Reflect.get(run, field) === value) return run;
  const next = { ...run, [field]: value, pick: null };
  if (["tool", "start", "data"].includes(field)) {
    const flaw = next.flaw === "all" && field === "tool" ? "none" : next.flaw;
    return { ...next, flaw, count: 1, shown: null };
  }
  if (field === "flaw" && compares(next))
    next.count = Math.max(run.count, Math.min(SAMPLES_TO_COMPARE, most));
  return run.tool === "lineup" ? { ...next, shown: null } : next;
}

/**
 * How many samples there are once more are drawn. A run opens with one, which counts toward its first large draw.
 * @type {(count: number, amount: number) => number}
 */
export const countAfterDraw = (count, amount) => (count === 1 && amount > 1 ? amount : count + amount);

/**
 * The words that a control's `data-when` may name.
 * @param {Run} run
 * @param {boolean} defined whether the data suit the tool
 */
export function statesOf(run, defined) {
  const breaks = run.tool === "assumptions";
  return Object.entries({
    [run.tool]: true,
    sampling: run.tool !== "lineup",
    sliders: run.tool !== "lurking" && sourceOf(run) === "sliders",
    correlated: breaks && run.flaw === "correlated",
    graded: breaks && !["none", "correlated"].includes(run.flaw),
    sample: defined && (run.tool === "lineup" ? run.pick !== null : !compares(run)),
  }).flatMap(([state, holds]) => (holds ? [state] : []));
}
