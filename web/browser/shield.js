// A slow double tap lands its second half on whatever has taken the button's place. So for a moment
// after a tap, that spot is covered if what lies under the finger has changed.

const LASTS = 750; // milliseconds
const SIZE = 72; // pixels across
const STILL = 40; // a card that is only lifted has not moved
// Someone whose tap did nothing taps again. That prolongs the shield, except over what is played briskly.
const BRISK = "[data-card], [data-action=continue]";
const CONTROL = "button, a, label, input, select, summary";

/** @param {DOMRect} was @param {DOMRect} now */
const isStill = (was, now) => Math.hypot(now.x - was.x, now.y - was.y) < STILL;

export class Shield {
  /** @type {{target: Element, words: string, box: DOMRect, frame: DOMRect, scene: unknown[], x: number, y: number} | null} */
  #tap = null;
  #timer = 0;
  /** A finger is down on it, and must come up on it too. */
  #held = false;

  /** @param {ShadowRoot} root @param {() => unknown[]} scene what, if it changes, makes it another screen */
  constructor(root, scene) {
    this.root = root;
    this.scene = scene;
    root.addEventListener("click", (event) => this.#note(/** @type {MouseEvent} */ (event)), true);
    for (const type of ["pointerdown", "pointerup", "pointercancel", "pointerout"]) {
      root.addEventListener(type, ({ target }) => {
        if (target !== this.#patch) return;
        this.#held = type === "pointerdown";
        if (!this.#held && !this.#tap) this.#lowerIn(LASTS / 10);
      });
    }
  }

  get #patch() {
    return /** @type {HTMLElement | null} */ (this.root.querySelector(".shield"));
  }

  /** A script's click, and a key's, act at once and leave no shield. @param {MouseEvent} event */
  #note({ isTrusted, detail, target, clientX: x, clientY: y }) {
    if (!isTrusted || !detail || !(target instanceof Element)) return;
    if (target === this.#patch) {
      if (!this.root.elementsFromPoint(x, y).some((each) => each.matches(BRISK))) this.#lowerIn(LASTS);
      return;
    }
    const control = target.closest(CONTROL);
    const [words, box] = [control?.textContent ?? "", (control ?? target).getBoundingClientRect()];
    const frame = /** @type {Element} */ (this.root.querySelector(".screen")).getBoundingClientRect();
    this.#tap = { target: control ?? target, words, box, frame, scene: this.scene(), x, y };
    this.#patch?.setAttribute("hidden", "");
    this.#lowerIn(LASTS);
  }

  /** @param {number} milliseconds */
  #lowerIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = self.setTimeout(() => {
      this.#tap = null;
      if (!this.#held) this.#patch?.setAttribute("hidden", "");
    }, milliseconds);
  }

  /** Call after each drawing. @param {boolean} [isDrawn] false if it has only begun, and cannot be measured */
  check(isDrawn = true) {
    const [tap, patch] = [this.#tap, this.#patch];
    if (!tap || !patch?.hidden) return;
    const { target, words, box, frame, x, y } = tap;
    const same =
      target.isConnected &&
      (!words || target.textContent === words) &&
      this.scene().every((each, at) => each === tap.scene[at]) &&
      (!isDrawn || isStill(box, target.getBoundingClientRect()));
    if (same) return;
    const [left, top] = [x - frame.x - SIZE / 2, y - frame.y - SIZE / 2];
    Object.assign(patch.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${SIZE}px`,
      height: `${SIZE}px`,
    });
    patch.hidden = false;
  }
}
