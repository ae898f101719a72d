// What the table keeps in the browser. Each item names its format and version; docs/storage.md has them.
import { randomId } from "./files.js";

const PREFIX = "pinochle-table:";
export const VERSION = 1;

/** @param {any} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {any} value @param {string[]} keys */
const hasText = (value, ...keys) => isObject(value) && keys.every((key) => typeof value[key] === "string");

/** Whether data has the shape of each kind. @type {Record<string, (data: any) => boolean>} */
const SOUND = {
  settings: isObject,
  rulesets: (data) => Array.isArray(data) && data.every((each) => hasText(each, "name", "rules")),
  game: (data) =>
    hasText(data, "place", "title", "standing") && Number.isFinite(data.when) && hasText(data.save, "record"),
  statistics: (data) =>
    isObject(data) &&
    Object.values(data).every(
      (game) =>
        hasText(game, "form") && isObject(game.counts) && Object.values(game.counts).every(Number.isFinite),
    ),
};

/** @param {string} key such as "settings" or "game:3fa2" */
export const kindOf = (key) => key.split(":")[0];

/** @param {string} key @param {any} item @returns {"newer" | "damaged" | ""} */
export function faultOf(key, item) {
  const kind = kindOf(key);
  if (!isObject(item) || item.format !== `pinochle-${kind}`) return "damaged";
  if (item.version > VERSION) return "newer";
  return item.version === VERSION && Object.hasOwn(SOUND, kind) && SOUND[kind](item.data) ? "" : "damaged";
}

/** @param {string} text */
export function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Store {
  /** What the browser would not take. It lasts as long as the page. @type {Map<string, string>} */
  #unsaved = new Map();
  /** Keys that hold something unreadable which could not be copied aside. @type {Set<string>} */
  #guarded = new Set();

  /** @param {(trouble: "full" | "blocked" | "newer" | "damaged" | "", text?: string) => void} tell */
  constructor(tell) {
    this.tell = tell;
  }

  /** @param {string} [kind] */
  keys(kind) {
    let stored = /** @type {string[]} */ ([]);
    try {
      stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {} // blocked: writing says so
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => !kind || kindOf(key) === kind).sort();
  }

  /** @param {string} key */
  text(key) {
    try {
      return this.#unsaved.get(key) ?? (this.#guarded.has(key) ? null : localStorage.getItem(PREFIX + key));
    } catch {
      return null;
    }
  }

  /** @param {string} key @returns {any} undefined if there is nothing sound */
  read(key) {
    const text = this.text(key);
    if (text === null) return undefined;
    const item = parse(text);
    const fault = faultOf(key, item);
    if (!fault) return item.data;
    this.setAside(key, fault);
  }

  /** @param {string} key @param {unknown} data */
  write(key, data) {
    this.put(key, JSON.stringify({ format: `pinochle-${kindOf(key)}`, version: VERSION, data }));
  }

  /** @param {string} key @param {string} text @returns {boolean} whether the browser took it */
  put(key, text) {
    const behind = this.#unsaved.size;
    this.#unsaved.set(key, text);
    for (const [each, waiting] of this.#unsaved) {
      try {
        if (this.#guarded.has(each)) throw new DOMException("", "QuotaExceededError");
        localStorage.setItem(PREFIX + each, waiting);
        this.#unsaved.delete(each);
      } catch (error) {
        if (!behind)
          this.tell(/** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked");
      }
    }
    if (behind && !this.#unsaved.size) this.tell("");
    return !this.#unsaved.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    try {
      if (!this.#guarded.has(key)) localStorage.removeItem(PREFIX + key);
    } catch {} // blocked: there is nothing to remove
  }

  /** Moves an item that cannot be opened out of the way, whole.
   * @param {string} key @param {"newer" | "damaged"} fault */
  setAside(key, fault) {
    const text = this.text(key) ?? "";
    if (!this.put(`aside:${kindOf(key)}:${randomId()}`, text)) this.#guarded.add(key);
    this.remove(key);
    this.tell(fault, text);
  }
}
