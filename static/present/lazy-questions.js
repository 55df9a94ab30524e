/** Loads the room's scripts when a lecture has a question, or when Ask the room is pressed. */

import { report } from "../common/api.js";
import { byId } from "../common/dom.js";
import { loadModule } from "../common/lazy.js";
import { recall } from "../common/tab-memory.js";

/**
 * @param {import("./steps.js").Steps} steps
 * @param {Promise<void>} ready settles once the lecture in the address is open
 * @returns {() => void} to call when Present is entered or left
 */
export function loadQuestionsWhenNeeded(steps, ready) {
  /** @type {Promise<import("./questions.js").Questions | undefined> | undefined} */
  let loading;
  function questions() {
    loading ??= Promise.all([loadModule(import.meta.resolve("./questions.js")), ready])
      .then(([{ setUpQuestions }]) => setUpQuestions(steps))
      .catch((error) => {
        loading = undefined;
        report(error);
      });
    return loading;
  }

  steps.subscribe(() => steps.lecture.steps.some(({ question }) => question) && questions());
  if (recall("room")?.credentials) questions();
  byId("ask-room").addEventListener("click", async () => (await questions())?.askRoom());
  steps.takePress = async (direction) => Boolean((await loading)?.takePress(direction));
  // The questions wait for the first step to show, so that step cannot wait for them.
  ready.then(() => {
    steps.sceneAsLeft = async (index) => (await loading)?.classRows.sceneOf(index);
  });
  return async () => (await loading)?.follow();
}
