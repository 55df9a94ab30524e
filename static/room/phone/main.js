/** The page that a phone joins a room on. The room's code is after the # in its address. */

import { byId, find, setText } from "../../common/dom.js";
import { Membership } from "./membership.js";
import { QuestionView } from "./question.js";

/** @param {string} text as it was typed, in any case and with any spaces or punctuation */
const codeIn = (text) => text.toUpperCase().replace(/[^A-Z0-9]/g, "");

/** @type {(heading: string, hint: string) => void} */
function say(heading, hint) {
  setText(byId("prompt"), heading);
  setText(byId("hint"), hint);
}

/** @param {string} code */
function follow(code) {
  const membership = new Membership(code, show);
  const question = new QuestionView(membership);
  function show() {
    const { view, gone, connected } = membership;
    byId("code-form").hidden = !gone;
    setText(byId("room-name"), gone ? "" : `Room ${code}`);
    setText(byId("connection"), connected || gone ? "" : "No connection. Trying again…");
    if (gone && view) say("The room has ended", "To join another, type its code.");
    else if (gone) say("Join the room", gone);
    else if (!view) say("Joining…", "");
    else if (!view.question && !view.closed)
      say("You are in", "The next question will appear here by itself.");
    if (gone && !view) field.value ||= code;
    question.show();
  }
  show();
}

const field = find("#code", HTMLInputElement);
byId("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  history.replaceState(null, "", `#${codeIn(field.value)}`);
  location.reload();
});
addEventListener("hashchange", () => location.reload());

const code = codeIn(location.hash);
if (code) follow(code);
else {
  say("Join the room", "Type the code that is on the screen. You need no name and no login.");
  byId("code-form").hidden = false;
  field.focus();
}
