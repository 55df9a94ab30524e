/** A question while it is on the projector, and what each press does to it. Nothing here touches the DOM. */

/**
 * @typedef {object} Vote
 * @property {string} key names the step, or the question that was asked without one
 * @property {Question & {prompt: string}} question
 * @property {boolean} quick whether it was asked without a step
 * @property {"open" | "closed" | "revealed"} state
 * @property {boolean} shown whether the answers are on the projector
 * @property {number} round
 * @property {number} count of the answers that have been seen
 * @property {number | null} id in the room, once it has been asked there
 * @property {number | null} again the id of the round before
 * @property {Record<number, Pair>} added the answers that have been put in the scene, by their numbers
 */

/** @type {(key: string, question: Vote["question"], quick?: boolean) => Vote} */
export const newVote = (key, question, quick = false) => ({
  key,
  question,
  quick,
  state: "open",
  shown: false,
  round: 1,
  count: 0,
  id: null,
  again: null,
  added: {},
});

/** @type {(vote: Vote) => Vote} */
export const nextRound = (vote) => ({
  ...newVote(vote.key, vote.question, vote.quick),
  round: vote.round + 1,
  again: vote.id,
});

/**
 * A step that is shown again has its answers, but hides its solution. If nobody answered it, it opens again.
 * @type {(vote: Vote) => Vote}
 */
export const revisited = (vote) => ({
  ...vote,
  state: vote.state === "open" || !vote.count ? "open" : "closed",
  shown: vote.shown && vote.question.kind === "point",
});

/** @param {Vote} vote */
export const canAskAgain = ({ question, state, count }) =>
  question.kind !== "point" && state !== "revealed" && count > 0;

/**
 * What the clicker's forward button changes; null if the lecture should move on, or reveal its frozen line.
 * @param {Vote} vote
 * @param {{inRoom: boolean, frozen: boolean}} stage
 * @returns {Partial<Vote> | null}
 */
export function forwardPress({ question, state, shown }, { inRoom, frozen }) {
  if (state === "revealed") return null;
  // Points go on arriving while they are shown. Other answers would be copied from the projector.
  if (inRoom && !shown) return question.kind === "point" ? { shown: true } : { shown: true, state: "closed" };
  if (frozen) return null;
  if (question.right !== null) return { state: "revealed" };
  return inRoom && state === "open" ? { state: "closed" } : null;
}
