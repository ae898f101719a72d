// Cards move because two drawings differ: whatever has a data-key glides from where it last was.
import { beforeTheFrame } from "../browser/frames.js";
import { paces } from "../built.js";

const EASE = "cubic-bezier(.2, .7, .3, 1)";
const AT_REST = { transform: "none", opacity: 1 };
/** @type {MediaQueryList | undefined} */
let reduced;

/** @param {Record<string, unknown>} settings */
export function paceOf({ speed }) {
  const pace = paces[String(speed)];
  reduced ??= matchMedia("(prefers-reduced-motion: reduce)");
  return reduced.matches ? { ...pace, flight: 0 } : pace;
}

/** @param {ParentNode} root @param {string} [within] @returns {HTMLElement[]} */
const keyed = (root, within = "") => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(`${within} [data-key]`)),
];

/** Measuring makes the browser lay the table out, so it has a task of its own, unless a frame comes first. */
export class Motion {
  /** The flights that are expected. @type {(() => void) | null} */
  #fly = null;
  #root;

  /** @param {ParentNode} root */
  constructor(root) {
    this.#root = root;
  }

  /** Call before anything is drawn. @param {number} duration of the flights that it will lead to */
  expect(duration) {
    if (this.#fly || !duration) return;
    const before = snapshot(this.#root);
    const fly = () => {
      if (this.#fly !== fly) return;
      this.#fly = null;
      glide(this.#root, before, duration);
    };
    this.#fly = fly;
    requestAnimationFrame(fly);
  }

  /** Call when what has been drawn is about to be seen. */
  fly() {
    if (this.#fly) beforeTheFrame(this.#fly);
  }
}

/** @param {ParentNode} root @returns {Map<string, DOMRect>} */
function snapshot(root) {
  return new Map(keyed(root).map((part) => [part.dataset.key ?? "", part.getBoundingClientRect()]));
}

/** The transform that puts a box where another is.
 * @param {DOMRect} box @param {DOMRect} target @param {number} scale */
function onto(box, target, scale) {
  const x = target.x + target.width / 2 - box.x - box.width / 2;
  const y = target.y + target.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** Each card's last flight, and its place in the hand. @type {WeakMap<Element, {animation: Animation, to: string}>} */
const flights = new WeakMap();

/** The browser runs it off the page's thread only if both its ends are given, and it adds to no other.
 * @param {HTMLElement} card @param {Keyframe[]} steps @param {KeyframeAnimationOptions} timing */
function launch(card, steps, timing) {
  flights.set(card, { animation: card.animate(steps, timing), to: card.style.translate });
}

/** Something new comes from the first of the keys in its data-from that was on the table.
 * @param {ParentNode} root @param {Map<string, DOMRect>} before @param {number} duration */
function glide(root, before, duration) {
  const cards = keyed(root).filter((part) => part.dataset.from);
  const after = snapshot(root);
  let dealt = 0;
  for (const card of cards) {
    const { key = "", from = "" } = card.dataset;
    const source = from.split(" ").find((each) => before.has(each) || after.has(each)) ?? "";
    const [box, was] = [after.get(key), before.get(key) ?? before.get(source) ?? after.get(source)];
    if (!box?.width || !was || Math.hypot(was.x - box.x, was.y - box.y) < 1) continue;
    const flight = flights.get(card);
    const isFlying = flight && flight.animation.playState !== "finished";
    if (isFlying && flight.to === card.style.translate) continue;
    const fromCard = before.has(key) || source.startsWith("hand");
    const transform = onto(box, was, fromCard ? was.width / box.width : 0.5);
    const delay = fromCard ? 0 : (dealt++ * duration) / 9;
    const steps = [{ transform, opacity: Number(fromCard) }, { opacity: 1, offset: 0.3 }, AT_REST];
    const composite = isFlying ? "add" : "replace";
    launch(card, steps, { duration, delay, easing: EASE, fill: "backwards", composite });
  }
}

/** Sweeps a finished trick to its winner's pile.
 * @param {ParentNode} root @param {string} winner @param {number} duration */
export function gather(root, winner, duration) {
  const target = root.querySelector(`[data-pile~="${winner}"]`)?.getBoundingClientRect();
  for (const card of target && duration ? keyed(root, ".trick") : []) {
    const transform = onto(card.getBoundingClientRect(), /** @type {DOMRect} */ (target), 0.35);
    const steps = [AT_REST, { opacity: 1, offset: 0.85 }, { transform, opacity: 0 }];
    launch(card, steps, { duration, easing: "ease-in", fill: "forwards" });
  }
}
