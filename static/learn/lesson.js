/** One part of a lesson: predict, do, explain. The server judges the task, and sends the explanation once it is done. */

import { ask, explain, report } from "../common/api.js";
import { byId, embedded, find, findAll, setAttributes, setText } from "../common/dom.js";
import { Feed } from "../common/feed.js";
import { morph } from "../common/morph.js";
import { announce } from "../common/notices.js";
import { setUpPopovers } from "../common/popovers.js";
import { setUpHistory } from "../sandbox/controls/history.js";
import { mountSandbox } from "../sandbox/workspace.js";
import { keepInAddress, sceneInAddress } from "../scene/links.js";
import { rowCount } from "../scene/rows.js";
import { readProgress, updateProgress } from "./progress.js";

/** @type {{lesson: string, part: number, scene: Scene, allow: Record<"add" | "move" | "exclude", number>}} */
const { lesson, part, scene: start, allow } = embedded("part");
const key = `${lesson}/${part}`;
const [root, goals, objection, done] = ["lesson", "goals", "objection", "done"].map(byId);
const form = find("#prediction", HTMLFormElement);

setUpPopovers();
const { store, stage } = mountSandbox({ ...start, tab: null, guess: null, layers: [] });
const task = {
  givenRows: rowCount(start),
  add: allow.add > 0,
  move: allow.move > 0,
  exclude: allow.exclude > 0,
};

/** @param {"predict" | "do" | "explain"} step */
function enter(step) {
  root.dataset.step = step;
  stage.permissions.task = step === "explain" ? null : task;
  byId("workspace").inert = step === "predict";
  for (const block of findAll("[data-during]", HTMLElement)) block.hidden = block.dataset.during !== step;
  for (const item of findAll(".steps li", HTMLElement))
    setAttributes(item, { "aria-current": item.dataset.name === step && "step" });
}

/**
 * @param {number} guess
 * @param {Scene} scene
 */
function beginTask(guess, scene) {
  enter("do");
  setUpHistory(store, start);
  store.reset(scene);
  keepInAddress(store);
  /** @type {{check: CheckedAttempt, scene: Scene} | null} */
  let latest = null;

  function judge() {
    const current = latest?.scene === store.scene;
    goals.ariaBusy = String(!current);
    // Passing through the goal in the middle of a drag does not count.
    if (current && latest?.check.explanation && !store.gestureStart) finish(guess, latest.check.explanation);
  }

  /** @type {Feed<Scene, "ui/learn/check">} */
  const feed = new Feed("ui/learn/check", {
    body: (scene) => ({ lesson, part, guess, scene }),
    onReply(check, scene) {
      latest = { check, scene };
      morph(goals, check.goals);
      setText(objection, check.objection && `${check.objection} Use Undo or Start over.`);
      judge();
    },
    onFailure: (error) => setText(objection, explain(error)),
  });
  store.subscribe((scene) => {
    feed.want(root.dataset.step === "do" ? scene : null);
    judge();
  });
}

/**
 * A finished task stays finished, so that the student can go on changing the scene.
 * @param {number} guess
 * @param {string} explanation
 */
function finish(guess, explanation) {
  if (root.dataset.step !== "do") return;
  morph(byId("explanation"), explanation);
  if (!done.hidden) return;
  done.hidden = false;
  announce("The task is done. The “See why” button follows its goals.");
  updateProgress(({ parts }) => {
    parts[key] = { guess, done: true };
  });
}

/** @param {string} id */
function focusAndScrollUp(id) {
  byId(id).focus({ preventScroll: true });
  scrollTo(0, 0);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const guess = Number(new FormData(form).get("guess"));
  updateProgress(({ parts }) => {
    parts[key] = { guess, done: parts[key]?.done === true };
  });
  beginTask(guess, start);
  focusAndScrollUp("task");
});
byId("see-why").addEventListener("click", () => {
  enter("explain");
  focusAndScrollUp("part-title");
});
byId("show-me").addEventListener("click", async () => {
  const solved = await ask("ui/learn/solution", { lesson, part }).catch(report);
  if (!solved) return;
  store.open(() => solved);
  find("#task-hint", HTMLDetailsElement).open = false;
  focusAndScrollUp("task");
});

enter("predict");
find("button.primary", HTMLButtonElement, form).disabled = false;
// A reload carries on where the student was. A finished part, opened afresh, starts from the guess again.
const saved = readProgress().parts[key];
if (saved?.guess < findAll("input", HTMLInputElement, form).length) {
  const scene = await sceneInAddress();
  if (root.dataset.step === "predict" && (scene || !saved.done)) beginTask(saved.guess, scene ?? start);
}
