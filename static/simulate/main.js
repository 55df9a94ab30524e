/** The Simulate page. */

import { ask, report } from "../common/api.js";
import { byId, embedded, find, findAll, setAttributes, within } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { counted } from "../common/numbers.js";
import { loadPlotly } from "../common/plots.js";
import { setUpPopovers } from "../common/popovers.js";
import { readNumber, setUpControls, showControls } from "./controls.js";
import { openInSandbox, runInAddress, runSlot, stageInAddress, writeRun } from "./links.js";
import { Results } from "./results.js";
import { countAfterDraw, newSeed, sourceOf, statesOf, withSetting } from "./run.js";
import { Runner } from "./runner.js";
import { setUpShare } from "./share.js";

/** For the tools that need data, when the sandbox sent none. */
const FIRST_DATA_SET = "gallery/stopping-distances";

/** @type {Run} */
let run = embedded("default-run");
/** @type {Scene | null} */
let stage = null;
/** @type {number[]} Draws that were asked for before the first reply, which says how many the data allow. */
const pendingDraws = [];
let saved = Promise.resolve();

const results = new Results({ onSample: showSample, onShown });
const runner = new Runner(results);

function showRun() {
  showControls(run, statesOf(run, results.defined));
  const full = !results.defined || (results.most > 0 && run.count >= results.most);
  for (const button of findAll("[data-draw]", HTMLElement))
    setAttributes(button, { "aria-disabled": String(full) });
}

/** @param {Partial<Run>} change */
function update(change, write = writeRun) {
  run = /** @type {Run} */ ({ ...run, ...change });
  showRun();
  runner.start(run, stage);
  const writing = write(run);
  saved = writing;
  setAttributes(document.documentElement, { "data-unsaved": true });
  writing.then(() => setAttributes(document.documentElement, { "data-unsaved": saved !== writing }));
}

const shownSample = () => Math.min(run.shown ?? results.drawn, results.drawn);

/** @param {number} number */
function showSample(number) {
  if (number >= 1 && number <= results.drawn) update({ shown: number });
}

/** @param {number[]} amounts one for each press of a button */
function draw(...amounts) {
  const { run: answered, most } = results;
  if (answered?.tool !== run.tool || sourceOf(answered) !== sourceOf(run)) pendingDraws.push(...amounts);
  else if (run.count < most)
    update({ count: Math.min(amounts.reduce(countAfterDraw, run.count), most), shown: null });
  else if (most) notify(`This run is at its limit of ${counted(most, "sample")}. Start over for a new one.`);
}

function onShown() {
  showRun();
  if (pendingDraws.length) draw(...pendingDraws.splice(0));
}

async function openAddress() {
  const [scene, stored] = await Promise.all([stageInAddress(), runInAddress()]);
  stage = scene;
  for (const option of findAll("option[value=stage]", HTMLOptionElement)) option.disabled = !stage;
  const fresh = { ...embedded("default-run"), seed: newSeed(), data: stage ? "stage" : FIRST_DATA_SET };
  update(stored ?? fresh, (opened) => runSlot.restore(opened));
}

async function openSample() {
  const shown = run.tool === "lineup" ? run.shown : shownSample();
  const scene = sourceOf(run) === "stage" ? stage : null;
  const [sample] = await Promise.all([ask("ui/simulate/sample", { run: { ...run, shown }, scene }), saved]);
  await openInSandbox(sample);
}

function setUpActions() {
  const field = find("#shown", HTMLInputElement);

  field.addEventListener("change", () => showSample(readNumber(field) ?? 0));
  byId("previous").addEventListener("click", () => showSample(shownSample() - 1));
  byId("next").addEventListener("click", () => showSample(shownSample() + 1));
  byId("stop").addEventListener("click", () =>
    update({ count: Math.min(run.count, results.fetched || results.drawn) }),
  );
  byId("open-sample").addEventListener("click", () => openSample().catch(report));
  byId("simulation").addEventListener("click", (event) => {
    const amount = Number(within(event, "[data-draw]")?.dataset.draw);
    const panel = Number(within(event, "[data-panel]")?.dataset.panel);
    if (amount) draw(amount);
    else if (panel) update({ pick: run.pick ?? panel, shown: panel });
    else if (within(event, "[data-restart]")) update({ seed: newSeed(), count: 1, shown: null, pick: null });
  });
}

// Load Plotly early. If that fails, drawing the figures tries again and reports it.
loadPlotly().catch(() => {});
setUpPopovers();
// Checking a link can take a while, and would then overwrite what the user had set.
const waiting = [byId("tools"), byId("simulation")];
for (const part of waiting) part.inert = true;
showRun();
await openAddress();
for (const part of waiting) part.inert = false;
setUpControls((field, value) => update(withSetting(run, field, value, results.most)));
setUpActions();
setUpShare(() => ({ run, stage }));
addEventListener("hashchange", openAddress);
