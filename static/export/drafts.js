/** What is typed beside a scene and is no part of it: a student's answers, and an instructor's unsent exercise. */

import { recall, remember } from "../common/tab-memory.js";
import { keyOf } from "../scene/content-key.js";

/** @typedef {{student: string, answers: string}} Written */

const PREFIX = "regression-sandbox.answers.";
/** @type {Map<string, Written>} What the browser would not store. It lasts as long as the page. */
const unstored = new Map();

/** @type {(scene: Scene) => string} An exercise's answers belong to it, whatever is done to its scene. */
export const answersKey = ({ title, exercise }) =>
  PREFIX + keyOf(JSON.stringify(exercise ? [exercise.id, exercise.question] : title));

/** @type {(key: string) => Written} */
export function readAnswers(key) {
  const nothing = { student: "", answers: "" };
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null") ?? nothing;
  } catch {
    return nothing;
  }
}

/**
 * @param {string} key
 * @param {Written} written
 * @returns {boolean} whether they will outlast the page
 */
export function keepAnswers(key, written) {
  unstored.set(key, written);
  try {
    if (written.student || written.answers) localStorage.setItem(key, JSON.stringify(written));
    else localStorage.removeItem(key);
    unstored.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** @type {(title: string) => Exercise | null} */
export const readDraft = (title) => recall(`exercise.${title}`);

/** @type {(title: string, draft: Exercise | null) => void} */
export const keepDraft = (title, draft) => remember(`exercise.${title}`, draft);

/**
 * Both are found by the scene's title, so they move when it is renamed.
 * @param {import("../scene/store.js").Store} store
 */
export function followRenames(store) {
  let last = { scene: store.scene, opening: store.opening };
  store.subscribe((scene) => {
    const before = last;
    last = { scene, opening: store.opening };
    if (scene.exercise || before.opening !== store.opening || before.scene.title === scene.title) return;
    moveAnswers(answersKey(before.scene), answersKey(scene));
    const draft = readDraft(before.scene.title);
    if (!draft) return;
    keepDraft(scene.title, draft);
    keepDraft(before.scene.title, null);
  });
}

/** @type {(from: string, to: string) => void} Other work may have the new title, and its answers are kept too. */
function moveAnswers(from, to) {
  const [moved, there] = [readAnswers(from), readAnswers(to)];
  const answers = [moved.answers, there.answers].filter(Boolean).join("\n\n");
  if (keepAnswers(to, { student: moved.student || there.student, answers }))
    keepAnswers(from, { student: "", answers: "" });
}
