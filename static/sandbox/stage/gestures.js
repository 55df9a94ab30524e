/** Turns pointer events into taps, drags and pinches. It works in pixels, and never sees the data. */

/**
 * @typedef {object} Drag
 * @property {(by: Pair, factor: number) => void} move by so many pixels since the press; a pinch also scales
 * @property {(cancelled: boolean) => void} end
 *
 * @typedef {object} Handlers
 * @property {(at: Pair, event: PointerEvent) => void} [tap]
 * @property {(at: Pair | null) => void} [hover]
 * @property {(at: Pair) => boolean} [holds] whether a touch here can drag something, and so must not scroll
 * @property {(at: Pair, event: PointerEvent) => Drag | null} drag
 * @property {(centre: Pair) => Drag} [pinch]
 * @property {() => boolean} [hasTimeToSpare] whether to take each move as it comes, and not only once a frame
 */

/** How far a pointer moves, in pixels, before a press becomes a drag. */
const DRAG_THRESHOLD = { mouse: 3, other: 7 };

/**
 * @param {HTMLElement} element
 * @param {Handlers} handlers
 */
export function watchGestures(element, handlers) {
  /** @type {Map<number, Pair>} Where each pressed pointer is. */
  const pointers = new Map();
  /** @type {{at: Pair, event: PointerEvent} | null} A press that has not yet become a drag. */
  let press = null;
  /** @type {{drag: Drag, from: ReturnType<typeof centreOf>} | null} */
  let active = null;
  let box = element.getBoundingClientRect();

  /** @type {(event: {clientX: number, clientY: number}) => Pair} */
  const locate = ({ clientX, clientY }) => [clientX - box.left, clientY - box.top];

  function finish({ cancelled = false } = {}) {
    const drag = active?.drag;
    active = null;
    press = null;
    drag?.end(cancelled);
  }

  function startPinch() {
    finish({ cancelled: true });
    const from = centreOf(...pointers.values());
    const drag = handlers.pinch?.([from.x, from.y]);
    active = drag ? { drag, from } : null;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const was = pointers.get(event.pointerId);
    const at = locate(event);
    // Each move is reported twice where the browser has pointerrawupdate.
    if (!was || (was[0] === at[0] && was[1] === at[1])) return;
    pointers.set(event.pointerId, at);
    const threshold = DRAG_THRESHOLD[event.pointerType === "mouse" ? "mouse" : "other"];
    if (press && Math.hypot(at[0] - press.at[0], at[1] - press.at[1]) > threshold) {
      const drag = handlers.drag(press.at, press.event);
      active = drag && { drag, from: centreOf(press.at) };
      press = null;
    }
    const to = centreOf(...pointers.values());
    active?.drag.move([to.x - active.from.x, to.y - active.from.y], to.gap / active.from.gap);
  }

  /**
   * This event comes sooner than pointermove, which leaves time for a refit before the next frame.
   * But the browser lays out the page for each one, so a slow device stops listening.
   * @param {Event} event
   */
  function moveEarly(event) {
    if (handlers.hasTimeToSpare?.()) move(/** @type {PointerEvent} */ (event));
    else element.removeEventListener("pointerrawupdate", moveEarly);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || pointers.size > 1) return;
    if (!pointers.size) box = element.getBoundingClientRect();
    pointers.set(event.pointerId, locate(event));
    element.setPointerCapture(event.pointerId);
    element.addEventListener("pointerrawupdate", moveEarly);
    if (pointers.size === 2) startPinch();
    else press = { at: locate(event), event };
  });
  element.addEventListener("pointermove", (event) => {
    if (pointers.size) return move(event);
    box = element.getBoundingClientRect();
    handlers.hover?.(locate(event));
  });
  element.addEventListener("pointerleave", () => handlers.hover?.(null));
  element.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (press) handlers.tap?.(press.at, event);
    finish();
    if (event.pointerType === "mouse") handlers.hover?.(locate(event));
  });
  for (const lost of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    element.addEventListener(
      lost,
      (event) => pointers.delete(event.pointerId) && finish({ cancelled: true }),
    );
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
      finish({ cancelled: true });
    },
    true,
  );
}

/** @param {Pair[]} pointers one or two, of which this gives the midpoint and the distance apart */
function centreOf(...pointers) {
  const [ax, ay] = pointers[0];
  const [bx, by] = pointers[pointers.length - 1];
  return { x: (ax + bx) / 2, y: (ay + by) / 2, gap: Math.max(1, Math.hypot(ax - bx, ay - by)) };
}
