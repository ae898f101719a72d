// Saved games. Each has a key of its own, so no game is ever written over by another.
import { randomId } from "./files.js";
import { parse } from "./store.js";

/** @import { App } from "./app.js" */
/** @import { Flow } from "./flow.js" */
/** @import { Save } from "./state.js" */
/** @typedef {{place: string, when: number, title: string, standing: string, spent: boolean, save: Save}} Saved */

export class Saves {
  /** Newest first. @type {(Saved & {key: string})[]} */
  games = [];
  /** The page, and the table on it, that a game is resumed at. */
  place = "";
  /** The stored text of the game on the table, as this tab last left it. @type {string | null} */
  #last = null;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  refresh() {
    const { store } = this.app;
    const games = store.keys("game").map((key) => ({ ...store.read(key), key }));
    this.games = games.filter(({ save }) => save).sort((a, b) => b.when - a.when);
  }

  /** The game that Resume opens: this tab's own, or else the latest that was played here. */
  get latest() {
    const here = this.games.filter(({ place }) => place === this.place);
    return here.find(({ key }) => key === this.#tabsOwn) ?? here[0];
  }

  /** The person's own unfinished game, while a lesson or a practice copy is the latest. */
  get behindPractice() {
    if (!this.latest?.save.practice) return undefined;
    return this.games.find(({ place, spent, save }) => place === this.place && !spent && !save.practice);
  }

  get #tabsOwn() {
    try {
      return sessionStorage.getItem(`pinochle-table:${this.place}`);
    } catch {
      return null;
    }
  }

  /** Another game comes to the table. A new one drops the last, if that is over or was never begun.
   * @param {string} key @param {boolean} isNew */
  switchTo(key, isNew) {
    this.refresh();
    const { latest } = this;
    if (isNew && latest?.spent) this.app.store.remove(latest.key);
    this.#last = this.app.store.text(key);
  }

  /** @param {Flow} flow */
  save(flow) {
    const { store, notices } = this.app;
    const stored = store.text(flow.key);
    const origin = parse(stored ?? "")?.data?.origin ?? flow.key; // a game played in two tabs counts once
    if (stored !== null && stored !== this.#last) {
      flow.key = `game:${randomId()}`;
      notices.post("tabs", "This game went on in another tab too. Both are kept, under Saved games.");
    }
    const { save, title, teams, finish, begun, tally } = flow.state;
    store.write(flow.key, {
      place: this.place,
      origin,
      when: Date.now(),
      title,
      standing: teams.map(({ name, score }) => `${name} ${score}`).join(", "),
      spent: Boolean(finish) || !begun,
      save,
    });
    this.#last = store.text(flow.key);
    if (tally) this.#count(origin, tally);
    try {
      sessionStorage.setItem(`pinochle-table:${this.place}`, flow.key);
    } catch {} // blocked: the latest game is resumed instead
  }

  /** @param {string} key @param {NonNullable<Flow["state"]["tally"]>} tally */
  #count(key, tally) {
    const { store } = this.app;
    const { [key]: before, ...others } = store.read("statistics") ?? {};
    if (before || tally.counts.hands)
      store.write("statistics", tally.counts.hands ? { ...others, [key]: tally } : others);
  }

  /** @param {string} key */
  remove(key) {
    this.app.store.remove(key);
    if (this.app.flow?.key === key) this.app.flow = null;
    this.refresh();
  }
}
