/** The fields of templates/export/copy_field.html: text that is selected on focus, and a button that copies it. */

import { byId, find, setText } from "../common/dom.js";
import { isPrivate } from "./links.js";

const NO_COPY = "This browser will not copy. The text is selected: copy it yourself.";

export class CopyField {
  /**
   * @param {string} id
   * @param {HTMLElement} status where to say whether it was copied
   */
  constructor(id, status) {
    this.input = find(`#${id}`, HTMLInputElement);
    this.button = find(`[data-copies=${id}]`, HTMLButtonElement);
    this.status = status;
    this.input.addEventListener("focus", () => this.input.select());
    this.button.addEventListener("click", async () => {
      const copied = await this.#copy();
      if (copied) this.button.focus();
      setText(status, copied ? "Copied." : NO_COPY);
    });
  }

  /** @param {string} text empty while there is nothing to copy */
  show(text) {
    this.button.disabled = !text;
    if (this.input.value === text) return;
    this.input.value = text;
    // A new value drops the selection that someone may be about to copy.
    if (this.input === document.activeElement) this.input.select();
  }

  /** A classroom's address is plain HTTP, where there is no navigator.clipboard. */
  async #copy() {
    this.input.focus();
    this.input.select();
    if (document.execCommand("copy")) return true;
    return navigator.clipboard?.writeText(this.input.value).then(
      () => true,
      () => false,
    );
  }
}

/** A copy field with its own status line, and a note if the link opens on this computer only. */
export class LinkField extends CopyField {
  /** @param {string} id */
  constructor(id) {
    super(id, byId(`${id}-status`));
    this.privateNote = byId(`${id}-private`);
  }

  /**
   * @param {string} link
   * @param {string} reason why there is no link
   */
  show(link, reason = "") {
    super.show(link);
    this.privateNote.hidden = !link || !isPrivate();
    setText(this.status, reason);
  }
}
