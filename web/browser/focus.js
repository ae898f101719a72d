// Keeps the keyboard's place. The table takes focus only back from itself, never from its page.

const WANTED = [
  ".dialog-body",
  ".panel",
  ".keypad button",
  "[data-action='continue']",
  "[data-action='reveal']",
  ".hand [data-action]",
  ".controls .primary:enabled",
  ".controls [data-action]:enabled",
  ".hand button",
  "[data-action='resume']",
  "[data-action='start']",
  ".screen",
];
/** What had the focus before a dialog took it. @type {WeakMap<ShadowRoot, Element>} */
const openers = new WeakMap();

/** Call before drawing, and call what it returns after.
 * @param {ShadowRoot} root @returns {(newDecision: boolean) => void} */
export function keepFocus(root) {
  const had = root.activeElement;
  const wasInDialog = had?.closest("dialog");
  const hadKeypad = root.querySelector(".keypad");
  return (newDecision) => {
    if (!had) return;
    const now = root.activeElement;
    const dialog = root.querySelector("dialog");
    if (dialog && !wasInDialog) openers.set(root, had);
    const hasKeypad = !hadKeypad && root.querySelector(".keypad");
    const lost = hasKeypad || !now || now.matches(":disabled") || (dialog && !dialog.contains(now));
    const idle = newDecision && now?.matches(".screen, .hand button:not([data-action]), .controls *");
    if (!lost && !idle) return;
    const opener = wasInDialog && !dialog ? openers.get(root) : undefined;
    const next = opener?.isConnected
      ? opener
      : WANTED.map((wanted) => root.querySelector(wanted)).find(Boolean);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  };
}

/** Arrow keys, Home and End move along the hand. @param {KeyboardEvent} event */
export function walkHand(event) {
  const cards = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const at = cards.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % cards.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  cards.at(to)?.focus({ preventScroll: true });
}
