/** A student's page for an exercise. The server withholds the results, and this takes away their empty places. */

import { report } from "../common/api.js";
import { byId, find, setAttributes, setText } from "../common/dom.js";
import { lazyPart, loadWhen } from "../common/lazy.js";
import { followRenames } from "./drafts.js";

/** @param {import("../sandbox/workspace.js").Sandbox} sandbox */
export function setUpExercise(sandbox) {
  const loadHandIn = lazyPart(import.meta.resolve("./hand-in.js"), ({ setUpHandIn }) => setUpHandIn(sandbox));
  const answer = () => loadHandIn().then((open) => open(), report);

  followRenames(sandbox.store);
  sandbox.store.watch(["exercise"], ({ exercise }) => {
    setText(find("#lead-question p", HTMLElement), exercise?.question.trim() ?? "");
    setAttributes(document.body, { "data-hidden": exercise?.hidden.join(" ") ?? false });
  });
  loadWhen(sandbox.store, ({ exercise }) => exercise?.question, loadHandIn);
  byId("open-hand-in").addEventListener("click", () => {
    find("#share", HTMLDialogElement).close();
    answer();
  });
  find("#lead-question button", HTMLElement).addEventListener("click", answer);
}
