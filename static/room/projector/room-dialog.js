/** The dialog that Ask the room opens: the codes to join by, a question about the stage, and ending the room. */

import { ask } from "../../common/api.js";
import { byId, find, findAll, setText } from "../../common/dom.js";
import { withCommas } from "../../common/numbers.js";
import { isPrivate, linkTo } from "../../export/links.js";

const CLICKER_KEYS = ["PageDown", "PageUp", "ArrowRight", "ArrowLeft", ".", "b"];

export class RoomDialog {
  element = find("#room", HTMLDialogElement);
  /** False on a published site, and on a server that has rooms turned off. The dialog then says so. */
  available = "available" in this.element.dataset;
  #codeShown = "";
  #confirming = false;

  /** @param {{ask: (kind: Question["kind"]) => void, end: () => void}} commands */
  constructor(commands) {
    this.element.addEventListener("keydown", (event) => {
      if (!CLICKER_KEYS.includes(event.key)) return;
      event.preventDefault();
      this.element.close();
    });
    if (!this.available) return;
    for (const button of findAll("[data-kind]", HTMLElement, this.element)) {
      button.addEventListener("click", () => {
        this.element.close();
        commands.ask(/** @type {Question["kind"]} */ (button.dataset.kind));
      });
    }
    // Ending deletes the answers for good, so it takes two presses, and a double click is only one.
    byId("end-room").addEventListener("click", ({ detail }) => {
      if (detail > 1) return;
      if (this.#confirming) commands.end();
      this.#confirm(!this.#confirming);
    });
  }

  open() {
    if (this.available) this.#confirm(false);
    if (!this.element.open) this.element.showModal();
  }

  /** @param {string} message */
  say(message) {
    setText(byId("room-status"), message);
  }

  /** @param {import("./hosted-room.js").HostedRoom | null} room */
  show(room) {
    if (!this.available) return;
    const code = room?.credentials.code ?? "";
    const joined = room?.results?.joined ?? 0;
    byId("room-open").hidden = !room;
    setText(byId("ask-room"), room ? `Room ${code}` : "Ask the room");
    setText(byId("room-joined"), `${withCommas(joined)} joined`);
    if (code && code !== this.#codeShown) this.#showCodes(code);
  }

  /** @param {boolean} confirming */
  #confirm(confirming) {
    this.#confirming = confirming;
    setText(byId("end-room"), confirming ? "End it, and delete its answers" : "End the room");
  }

  /** @param {string} code */
  async #showCodes(code) {
    this.#codeShown = code;
    const link = new URL(`join#${code}`, linkTo("", {}));
    byId("room-private").hidden = !isPrivate();
    for (const place of findAll("[data-room-code]", HTMLElement)) setText(place, code);
    for (const place of findAll("[data-room-address]", HTMLElement))
      setText(place, link.host + link.pathname);
    const images = findAll("[data-room-qr]", HTMLImageElement);
    for (const image of images) image.hidden = true;
    const drawn = await ask("ui/qr", link.href).catch(() => null);
    if (code !== this.#codeShown) return;
    // After a failure, the room's next reply brings another try.
    if (!drawn) this.#codeShown = "";
    else for (const image of images) Object.assign(image, { src: drawn.image, hidden: false });
  }
}
