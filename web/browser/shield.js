// A slow double tap lands its second half on whatever has taken the button's place. So for a moment
// after a tap, that spot is covered if what lies under the finger has changed.

const LASTS = 750; // milliseconds
const SIZE = 72; // pixels across
const STILL = 40; // a card that is only lifted has not moved
// Someone whose tap did nothing taps again. That prolongs the shield, except over what is played briskly.
const BRISK = "[data-card], [data-action=continue]";
const CONTROL = "button, a, label, input, select, summary";

export class Shield {
  /** @type {{target: Element, words: string, box: DOMRect, scene: unknown[], x: number, y: number} | null} */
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
    this.#tap = { target: control ?? target, words, box, scene: this.scene(), x, y };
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

  /** Call after each drawing. */
  check() {
    const [tap, patch] = [this.#tap, this.#patch];
    if (!tap || !patch?.hidden) return;
    const { target, words, box, x, y } = tap;
    const now = target.getBoundingClientRect();
    const same =
      target.isConnected &&
      (!words || target.textContent === words) &&
      Math.hypot(now.x - box.x, now.y - box.y) < STILL &&
      this.scene().every((each, at) => each === tap.scene[at]);
    if (same) return;
    const frame = /** @type {Element} */ (patch.parentElement).getBoundingClientRect();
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
