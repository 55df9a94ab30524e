/** Holds a SCORM 1.2 session. The learning management system keeps the student's progress, and gets a score. */

import { byId, embedded, find, setText } from "../common/dom.js";
import { pack, unpack } from "../common/packing.js";

/** SCORM 1.2's limit on cmi.suspend_data. */
const MOST_CHARACTERS = 4096;
const NOT_SAVED =
  "Your course did not accept your progress. Close this activity, and open it again from the course.";

/** @type {Record<string, number>} */
const partsByLesson = embedded("lessons");
const frame = find("iframe", HTMLIFrameElement);

/**
 * The standard's search: up the frames, and then up those of the window that opened this one.
 * @param {Window} start
 * @returns {Lms | null}
 */
function findLms(start) {
  try {
    if ("API" in start && start.API) return /** @type {Lms} */ (start.API);
  } catch {
    // A window of another origin cannot be read, but one above it may be.
  }
  const next = start.parent === start ? start.opener : start.parent;
  return next ? findLms(next) : null;
}

/** @param {string} message empty if there is no problem */
function showProblem(message) {
  setText(byId("problem"), message);
  byId("problem").hidden = !message;
}

/**
 * The share of the lessons that have every part done, from 0 to 100.
 * @param {{parts: Record<string, {done: boolean}>}} progress
 */
function scoreOf({ parts }) {
  const lessons = Object.entries(partsByLesson);
  const done = lessons.filter(([name, count]) =>
    Array.from({ length: count }, (_, index) => parts[`${name}/${index + 1}`]).every((part) => part?.done),
  );
  return Math.round((10_000 * done.length) / lessons.length) / 100;
}

/** @param {Lms} lms */
async function holdSession(lms) {
  const began = Date.now();
  const stored = await unpack(lms.LMSGetValue("cmi.suspend_data")).catch(() => null);
  let text = JSON.stringify(stored);
  // Starting the lessons again does not take a grade away.
  let best = Number(lms.LMSGetValue("cmi.core.score.raw")) || 0;

  /** @param {Record<string, string | number>} values */
  function commit(values) {
    const results = Object.entries(values).map(([name, value]) => lms.LMSSetValue(name, String(value)));
    showProblem(
      [...results, lms.LMSCommit("")].every((result) => String(result) === "true") ? "" : NOT_SAVED,
    );
  }

  /** @param {string} saving */
  async function save(saving) {
    const progress = JSON.parse(saving);
    const packed = await pack(progress);
    if (saving !== text) return;
    best = Math.max(best, scoreOf(progress));
    commit({
      "cmi.core.score.min": 0,
      "cmi.core.score.max": 100,
      "cmi.core.score.raw": best,
      "cmi.core.lesson_status": best === 100 ? "completed" : "incomplete",
      // Without this the next visit may begin a new attempt, with no progress.
      "cmi.core.exit": "suspend",
      ...(packed.length <= MOST_CHARACTERS && { "cmi.suspend_data": packed }),
    });
    if (packed.length > MOST_CHARACTERS) showProblem("This is more progress than your course can keep.");
  }

  /** @type {import("../learn/progress.js").ProgressStore} */
  const courseProgress = {
    getItem: () => text,
    setItem(_, value) {
      text = value;
      save(value);
    },
  };
  Object.assign(frame, { courseProgress });
  // Some systems pass a score to the gradebook only when the session is finished.
  const finish = () => {
    commit({ "cmi.core.session_time": new Date(Date.now() - began).toISOString().slice(11, 19) });
    lms.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });
  // A page that the Back button restores has a finished session.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

const lms = findLms(window);
if (lms && String(lms.LMSInitialize("")) === "true") await holdSession(lms);
else showProblem("No course is connected, so no score is reported. Your progress stays in this browser.");
frame.src = "learn.html";
