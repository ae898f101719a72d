// The named rulesets that the person keeps. Each has a key of its own, so two tabs can keep one at once.
import { observed } from "../browser/reactive.js";
import { hash } from "./identity.js";

/** @import { Store } from "./store.js" */
/** @typedef {{name: string, rules: string}} Ruleset */

export const LONGEST_NAME = 80;

export class KeptRules {
  /** Oldest first, each name once. @type {(Ruleset & {key: string, storedName: string})[]} */
  all = [];

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    observed(this);
  }

  /** Those that were stored as one list, before each had a key. @returns {Ruleset[]} */
  get #list() {
    return this.store.read("rulesets") ?? [];
  }

  refresh() {
    const single = this.store.all("ruleset").sort(([, a], [, b]) => a.when - b.when);
    /** @type {[string, Ruleset][]} */
    const items = [
      ...this.#list.map((each) => /** @type {[string, Ruleset]} */ (["rulesets", each])),
      ...single,
    ];
    this.all = [];
    for (const [key, { name, rules }] of items)
      this.all = [...this.all, { name: this.#freeName(name), rules, key, storedName: name }];
  }

  /** @param {string} name */
  called(name) {
    return this.all.find((each) => each.name === name);
  }

  /** The name, numbered if it is taken by other rules. @param {string} wanted @param {string} [rules] */
  #freeName(wanted, rules) {
    let name = wanted;
    for (let n = 2; this.called(name) && this.called(name)?.rules !== rules; n += 1)
      name = `${[...wanted].slice(0, LONGEST_NAME - 4).join("")} ${n}`;
    return name;
  }

  /** @param {string} wanted @param {string} rules */
  add(wanted, rules) {
    const name = this.#freeName(wanted, rules);
    const [isNew, key] = [!this.called(name), `ruleset:${hash(`${name}\n${rules}`)}`];
    if (isNew) {
      this.store.write(key, { name, rules, when: Date.now() });
      this.all = [...this.all, { name, rules, key, storedName: name }];
    }
    return { name, isNew };
  }

  /** @param {string} name */
  remove(name) {
    const { key, storedName, rules } = this.called(name) ?? {};
    const others = this.#list.filter((each) => each.name !== storedName || each.rules !== rules);
    if (key === "rulesets") this.store.write(key, others);
    else if (key) this.store.remove(key);
    this.refresh();
  }

  removeAll() {
    for (const key of ["rulesets", ...this.store.keys("ruleset")]) this.store.remove(key);
    this.refresh();
  }
}
