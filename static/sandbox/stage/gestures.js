/** Turns pointer events into taps, drags and pinches. It knows pixels, and nothing of the data. */

/**
 * @typedef {object} Drag
 * @property {(by: Pair) => void} move by so much since the press
 * @property {() => void} end
 * @property {() => void} cancel
 *
 * @typedef {object} Handlers
 * @property {(at: Pair, event: PointerEvent) => void} [tap]
 * @property {(at: Pair | null) => void} [hover]
 * @property {(at: Pair) => boolean} [holds] whether a touch here takes hold of something, and so must not scroll
 * @property {(at: Pair, event: PointerEvent) => Drag | null} drag
 * @property {(centre: Pair) => Omit<Drag, "move"> & {move: (by: Pair, factor: number) => void}} [pinch]
 */

const SLOP = { mouse: 3, other: 7 };

/**
 * @param {HTMLElement} element
 * @param {Handlers} handlers
 */
export function watchGestures(element, handlers) {
  /** @type {Map<number, Pair>} Where each pressed pointer is. */
  const pointers = new Map();
  /** @type {{at: Pair, event: PointerEvent} | null} A press that has not yet become a drag. */
  let press = null;
  /** @type {{update: () => void, end: () => void, cancel: () => void} | null} */
  let active = null;
  let box = element.getBoundingClientRect();

  /** @type {(event: {clientX: number, clientY: number}) => Pair} */
  const locate = ({ clientX, clientY }) => [clientX - box.left, clientY - box.top];
  /** @param {"end" | "cancel"} how */
  const finish = (how) => {
    const gesture = active;
    [active, press] = [null, null];
    gesture?.[how]();
  };

  function startPinch() {
    const measure = () => {
      const [[ax, ay], [bx, by]] = pointers.values();
      return { x: (ax + bx) / 2, y: (ay + by) / 2, gap: Math.max(1, Math.hypot(ax - bx, ay - by)) };
    };
    finish("cancel");
    const from = measure();
    const pinch = handlers.pinch?.([from.x, from.y]);
    const update = (to = measure()) => pinch?.move([to.x - from.x, to.y - from.y], to.gap / from.gap);
    active = pinch ? { ...pinch, update } : null;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pointers.has(event.pointerId)) return;
    const at = locate(event);
    pointers.set(event.pointerId, at);
    if (
      press &&
      Math.hypot(at[0] - press.at[0], at[1] - press.at[1]) >
        (event.pointerType === "mouse" ? SLOP.mouse : SLOP.other)
    ) {
      const [from, drag] = [press.at, handlers.drag(press.at, press.event)];
      const update = ([to] = [...pointers.values()]) => drag?.move([to[0] - from[0], to[1] - from[1]]);
      [active, press] = [drag && { ...drag, update }, null];
    }
    active?.update();
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || pointers.size > 1) return;
    if (!pointers.size) box = element.getBoundingClientRect();
    pointers.set(event.pointerId, locate(event));
    element.setPointerCapture(event.pointerId);
    if (pointers.size === 2) startPinch();
    else press = { at: locate(event), event };
  });
  // Where the browser has it, this comes at once instead of just before the next frame: time enough for a refit.
  element.addEventListener("pointerrawupdate", (event) => move(/** @type {PointerEvent} */ (event)));
  element.addEventListener("pointermove", (event) => {
    if (pointers.size) return move(event);
    box = element.getBoundingClientRect();
    handlers.hover?.(locate(event));
  });
  element.addEventListener("pointerleave", () => handlers.hover?.(null));
  element.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (press) handlers.tap?.(press.at, event);
    finish("end");
  });
  for (const lost of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    element.addEventListener(lost, (event) => pointers.delete(event.pointerId) && finish("cancel"));
  }
  element.addEventListener(
    "touchstart",
    (event) => {
      // touch-action cannot depend on where the finger lands, so the scroll is refused here.
      if (event.cancelable && (event.touches.length > 1 || handlers.holds?.(locate(event.touches[0]))))
        event.preventDefault();
    },
    { passive: false },
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !active) return;
      event.stopPropagation();
      finish("cancel");
    },
    true,
  );
}
