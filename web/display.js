// Puts each drawing on the screen, and sees to what goes with it: the cards' flights, the focus and the shield.
import { render } from "lit-html";
import { keepFocus } from "./browser/focus.js";
import { afterAFrame, beforeTheFrame } from "./browser/frames.js";
import { Pieces } from "./browser/pieces.js";
import { Drawing } from "./browser/reactive.js";
import { Shield } from "./browser/shield.js";
import { Motion } from "./table/motion.js";

/** @typedef {object} Source
 * @property {(piece: import("./browser/pieces.js").Piece) => unknown} content null to leave the screen alone
 * @property {() => unknown[]} scene as the shield wants it
 * @property {() => number} flight of a card, in milliseconds: 0 unless there is a table on which they move
 * @property {() => object | undefined} decision changes whenever the table has something new to decide
 * @property {() => void} onDrawn */

export class Display {
  #drawing = new Drawing(
    () => this.#draw(),
    // Much else is done as a table opens, so its drawing waits for a frame.
    (work) => (this.#isOpening ? afterAFrame().then(work) : work()),
  );
  #pieces = new Pieces({
    draw: (work) => this.#drawing.add(() => this.#change(work)),
    layOut: () => this.#layOut(),
    beforeAFrame: () => this.#motion.fly(),
    done: () => this.#drawing.add(() => this.#end()),
  });
  /** @type {ReturnType<typeof keepFocus> | null} */
  #restoreFocus = null;
  /** @type {object | undefined} */
  #decision;
  #root;
  #source;
  #shield;
  #motion;

  /** @param {ShadowRoot} root @param {Source} source */
  constructor(root, source) {
    this.#root = root;
    this.#source = source;
    for (const type of ["pointerdown", "click", "keydown"])
      root.addEventListener(type, (event) => this.#beforeInput(event), true);
    root.addEventListener("click", () => this.catchUp());
    root.addEventListener("change", () => this.now()); // a choice that was refused goes back
    this.#shield = new Shield(root, source.scene);
    this.#motion = new Motion(root);
  }

  now() {
    this.#drawing.now();
    this.#pieces.finish();
  }

  /** For a script that will look at the table before its drawing is due to end. */
  catchUp() {
    this.#drawing.catchUp();
    this.#pieces.finish();
  }

  get #isOpening() {
    return !this.#decision && !this.#pieces.areWaiting && this.#source.flight() > 0;
  }

  /** A control that is yet to be drawn again would act on a state that has gone. @param {Event} event */
  #beforeInput(event) {
    const target = /** @type {Node} */ (event.target);
    this.#pieces.finish();
    if (!target.isConnected) event.stopPropagation();
  }

  #draw() {
    const content = this.#source.content(this.#pieces.piece);
    if (!content) return;
    this.#restoreFocus ??= keepFocus(this.#root);
    this.#pieces.begin(() => this.#change(() => render(content, this.#root)), this.#source.flight() > 0);
    if (this.#pieces.areWaiting) this.#shield.check(false);
  }

  /** @param {() => unknown} work */
  #change(work) {
    this.#motion.expect(this.#source.flight());
    work();
  }

  #layOut() {
    this.#root.host.getBoundingClientRect();
  }

  #end() {
    const [decision, restoreFocus] = [this.#source.decision(), this.#restoreFocus];
    this.#restoreFocus = null;
    if (this.#source.flight()) beforeTheFrame(() => this.#layOut());
    this.#motion.fly();
    this.#source.onDrawn();
    restoreFocus?.(decision !== this.#decision);
    this.#decision = decision;
    this.#shield.check();
  }
}
