/** The card in which a student answers a question, and saves a report to hand in. */

import { explain } from "../common/api.js";
import { byId, changeDetector, find, setText } from "../common/dom.js";
import { keyOf } from "../scene/content-key.js";
import { download, fileName } from "./download.js";
import { report } from "./exports.js";

const PREFIX = "regression-sandbox.answers.";
const NOT_KEPT = "This browser cannot keep your answers, so save the report before you leave.";

/** @type {(scene: Scene) => string} Answers are kept in this browser, and never in the scene, which links carry. */
const storageKey = ({ title, exercise }) => PREFIX + keyOf(JSON.stringify([title, exercise?.question]));

/** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
export function setUpHandIn(sandbox) {
  const { store } = sandbox;
  const card = byId("hand-in");
  const student = find("#student", HTMLInputElement);
  const answers = find("#answers", HTMLTextAreaElement);
  const say = (/** @type {string} */ message) => setText(byId("hand-in-status"), message);
  const taskChanged = changeDetector();
  const written = () => ({ student: student.value, answers: answers.value });

  /** @param {Scene} scene */
  function follow(scene) {
    const question = scene.exercise?.question.trim() ?? "";
    if (!taskChanged(scene.title, question)) return;
    card.hidden = !question;
    byId("close-hand-in").hidden = Boolean(question);
    setText(byId("hand-in-title"), question ? "Question" : "A report to hand in");
    setText(byId("question"), question);
    const kept = keptFor(scene);
    student.value = kept.student;
    answers.value = kept.answers;
    say("");
  }
  store.subscribe(follow);

  card.addEventListener("input", () => {
    try {
      if (student.value || answers.value)
        localStorage.setItem(storageKey(store.scene), JSON.stringify(written()));
      else localStorage.removeItem(storageKey(store.scene));
      say("");
    } catch {
      say(NOT_KEPT);
    }
  });
  byId("close-hand-in").addEventListener("click", () => {
    card.hidden = true;
    find("[data-opens=share]", HTMLElement).focus();
  });
  byId("save-hand-in").addEventListener("click", async () => {
    const name = fileName([store.scene.title, student.value].join(" "), ".html");
    say("Working on it…");
    try {
      download(await report(sandbox, store.scene, written()), name);
      say(`Saved as ${name}. Hand in that file, or open it and print it.`);
    } catch (error) {
      say(explain(error));
    }
  });

  return function open() {
    card.hidden = false;
    answers.focus();
  };
}

/** @type {(scene: Scene) => {student: string, answers: string}} */
function keptFor(scene) {
  const nothing = { student: "", answers: "" };
  try {
    return JSON.parse(localStorage.getItem(storageKey(scene)) ?? "null") ?? nothing;
  } catch {
    return nothing;
  }
}
