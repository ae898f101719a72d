// What the table keeps in the browser. Each item names its format and version; docs/storage.md has them.
import { observed } from "../browser/reactive.js";
import { hash } from "./identity.js";
import { itemText, kindOf, sift } from "./shapes.js";

export const PREFIX = "pinochle-table:";

/** @typedef {object} Listener
 * @property {() => void} onSaving told when writing fails, and works again
 * @property {(trouble: "newer" | "damaged", lost: string[], text: string) => void} onSetAside
 * @property {(key: string, text: string) => void} onOvertaken given an unsaved item whose key another tab took */

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export class Store {
  /** What the browser would not take, and what it held there at the time. It lasts as long as the page.
   * @type {Map<string, {text: string, over: string | null}>} */
  #unsaved = new Map();
  /** Keys that hold something unreadable which could not be copied aside. @type {Set<string>} */
  #guarded = new Set();
  /** So that an item is checked once. @type {Map<string, {text: string, data: unknown}>} */
  #checked = new Map();
  /** Why the last item was not taken. @type {"full" | "blocked"} */
  refusal = "full";
  /** Replaced at each write, so that whatever lists the items is drawn again. */
  written = {};

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    observed(this);
  }

  get unsaved() {
    return this.#unsaved.size;
  }

  /** @param {string} [kind] */
  keys(kind) {
    this.written;
    let present = /** @type {string[]} */ ([]);
    try {
      present = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {} // blocked: writing says so
    const keys = new Set([...present.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => !kind || kindOf(key) === kind).sort();
  }

  /** @param {string} key @returns {string | null} */
  text(key) {
    const [waiting, now] = [this.#unsaved.get(key), stored(key)];
    if (!waiting) return this.#guarded.has(key) ? null : now;
    if (now === null || now === waiting.over) return waiting.text;
    this.#unsaved.delete(key);
    this.#guarded.delete(key);
    this.listener.onOvertaken(key, waiting.text);
    return this.text(key);
  }

  /** @param {string} key @returns {any} what is sound of it, which is not to be changed */
  read(key) {
    const text = this.text(key);
    if (text === null) return undefined;
    const known = this.#checked.get(key);
    if (known?.text === text) return known.data;
    const { data, trouble, lost } = sift(key, text);
    if (!trouble) this.#checked.set(key, { text, data });
    else {
      this.setAside(key, trouble, lost);
      if (data !== undefined) this.write(key, data);
    }
    return data;
  }

  /** Every sound item of a kind. @param {string} kind @returns {[key: string, data: any][]} */
  all(kind) {
    return this.keys(kind).flatMap((key) => {
      const data = this.read(key);
      return data === undefined ? [] : [[key, data]];
    });
  }

  /** @param {string} key @param {unknown} data @returns {boolean} whether the browser took it */
  write(key, data) {
    return this.#put(key, itemText(key, data));
  }

  /** @param {string} key @param {string} text */
  #put(key, text) {
    this.written = {};
    const wasBehind = this.unsaved;
    this.#unsaved.set(key, { text, over: stored(key) });
    if (this.#save(key)) this.#catchUp();
    else if (!wasBehind) this.listener.onSaving();
    return !this.#unsaved.has(key);
  }

  /** @param {string} key */
  #save(key) {
    const text = this.text(key);
    if (text === null || !this.#unsaved.has(key)) return true;
    if (this.#guarded.has(key)) return false;
    try {
      localStorage.setItem(PREFIX + key, text);
      return this.#unsaved.delete(key);
    } catch (error) {
      this.refusal = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
      return false;
    }
  }

  /** There may be room again. */
  #catchUp() {
    const waiting = [...this.#unsaved.keys()].filter((key) => !this.#guarded.has(key));
    if (waiting.every((key) => this.#save(key)) && !this.unsaved) this.listener.onSaving();
  }

  /** @param {string} key */
  remove(key) {
    this.written = {};
    this.#unsaved.delete(key);
    this.#checked.delete(key);
    try {
      if (!this.#guarded.has(key)) localStorage.removeItem(PREFIX + key);
    } catch {} // blocked: there is nothing to remove
    this.#catchUp();
  }

  /** Keeps something unreadable, once. @param {string} kind @param {string} text */
  keepAside(kind, text) {
    return this.#put(`aside:${kind.slice(0, 20)}:${hash(text)}`, text);
  }

  /** Moves an item that cannot be opened out of the way, whole.
   * @param {string} key @param {"newer" | "damaged"} trouble @param {string[]} lost */
  setAside(key, trouble, lost) {
    const text = this.text(key) ?? "";
    if (!this.keepAside(kindOf(key), text)) this.#guarded.add(key);
    this.remove(key);
    this.listener.onSetAside(trouble, lost, text);
  }
}
