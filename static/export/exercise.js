/** A student's page for an exercise. The server withholds the results, and this takes away their empty places. */

import { report } from "../common/api.js";
import { byId, find, setAttributes, setText } from "../common/dom.js";
import { loadModule } from "../common/lazy.js";
import { followRenames } from "./drafts.js";

/** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
export function setUpExercise(sandbox) {
  /** @type {ReturnType<typeof import("./hand-in.js").setUpHandIn> | undefined} */
  let openHandIn;
  async function loadHandIn() {
    const { setUpHandIn } = await loadModule(import.meta.resolve("./hand-in.js"));
    openHandIn ??= setUpHandIn(sandbox);
  }

  const answer = () => loadHandIn().then(() => openHandIn?.(), report);

  followRenames(sandbox.store);
  sandbox.store.subscribe(({ exercise }) => {
    setText(find("#lead-question p", HTMLElement), exercise?.question.trim() ?? "");
    setAttributes(document.body, { "data-hidden": exercise?.hidden.join(" ") ?? false });
    if (exercise?.question && !openHandIn) loadHandIn().catch(report);
  });
  byId("open-hand-in").addEventListener("click", () => {
    find("#share", HTMLDialogElement).close();
    answer();
  });
  find("#lead-question button", HTMLElement).addEventListener("click", answer);
}
