/** The card in which a student answers a question, and saves a report to hand in. */

import { explain } from "../common/api.js";
import { byId, changeDetector, find, setText } from "../common/dom.js";
import { download, fileName } from "./download.js";
import { answersKey, keepAnswers, readAnswers } from "./drafts.js";
import { report } from "./exports.js";

const NOT_KEPT = "This browser cannot keep your answers, so save the report before you leave.";

/** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
export function setUpHandIn(sandbox) {
  const { store } = sandbox;
  const card = byId("hand-in");
  const student = find("#student", HTMLInputElement);
  const answers = find("#answers", HTMLTextAreaElement);
  const say = (/** @type {string} */ message) => setText(byId("hand-in-status"), message);
  const taskChanged = changeDetector();
  const written = () => ({ student: student.value, answers: answers.value });

  const showKept = () => {
    ({ student: student.value, answers: answers.value } = readAnswers(answersKey(store.scene)));
  };
  store.subscribe((scene) => {
    if (!taskChanged(answersKey(scene))) return;
    const question = scene.exercise?.question.trim() ?? "";
    showKept();
    card.hidden = !(question || (answers.value && !card.hidden));
    byId("close-hand-in").hidden = Boolean(question);
    setText(byId("hand-in-title"), question ? "Question" : "A report to hand in");
    setText(byId("question"), question);
    say("");
  });
  // The same task may be open in another tab, and the next key pressed here would undo what was typed there.
  addEventListener("storage", ({ key }) => key === answersKey(store.scene) && showKept());

  card.addEventListener("input", () => say(keepAnswers(answersKey(store.scene), written()) ? "" : NOT_KEPT));
  byId("close-hand-in").addEventListener("click", () => {
    card.hidden = true;
    find("[data-opens=share]", HTMLElement).focus();
  });
  const save = byId("save-hand-in");
  save.addEventListener("click", async ({ detail: presses }) => {
    if (presses > 1 || save.ariaDisabled === "true") return;
    save.ariaDisabled = "true";
    const name = fileName([store.scene.title, student.value].join(" "), ".html");
    say("Working on it…");
    try {
      download(await report(sandbox, store.scene, written()), name);
      say(`Saved as ${name}. Hand in that file, or open it and print it.`);
    } catch (error) {
      say(explain(error));
    }
    save.ariaDisabled = null;
  });

  return function open() {
    card.hidden = false;
    answers.focus();
  };
}
