// Dragging a card from the hand to the trick.

const WOBBLE = 16; // pixels: a tap by an unsteady finger is still a tap
const FAR_ENOUGH = 0.55; // of the card's height, upwards
const SETTLES = 160; // milliseconds

/** The card under the pointer follows it, and stays where it was dropped until the move has been answered.
 * @param {PointerEvent} down @param {() => unknown} play */
export function drag(down, play) {
  const card = /** @type {HTMLElement} */ (down.currentTarget);
  if (!down.isPrimary || down.button) return;
  const listening = new AbortController();
  const on = (
    /** @type {"pointermove" | "pointerup" | "pointercancel"} */ type,
    /** @type {(event: PointerEvent) => unknown} */ act,
  ) =>
    card.addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), {
      signal: listening.signal,
    });
  card.setPointerCapture(down.pointerId);

  function putBack() {
    const { transform } = card.style;
    card.style.transform = "";
    delete card.dataset.dragged;
    if (transform && card.isConnected) card.animate({ transform: [transform, "none"] }, SETTLES);
  }

  on("pointermove", ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!card.dataset.dragged && Math.hypot(x, y) < WOBBLE) return;
    card.dataset.dragged = "true";
    card.style.transform = `translate(${x}px, ${y}px)`;
  });
  on("pointercancel", () => {
    listening.abort();
    putBack();
  });
  on("pointerup", async ({ clientY }) => {
    listening.abort();
    if (!card.dataset.dragged) return;
    swallowClick(card);
    if (down.clientY - clientY > FAR_ENOUGH * card.offsetHeight) await play();
    requestAnimationFrame(putBack); // by when a card that was played has gone
  });
}

/** A mouse clicks at the end of a drag, and that must not play a card which was put back.
 * @param {HTMLElement} card */
function swallowClick(card) {
  const swallow = (/** @type {Event} */ event) => event.stopImmediatePropagation();
  card.addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => card.removeEventListener("click", swallow, { capture: true }));
}
