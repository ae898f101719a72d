// Saved games. Of two copies of one, the later is kept; both are, only if they have parted ways.

import { randomId } from "../browser/files.js";
import { recordVersion } from "../built.js";
import { DAILY } from "../setup/rulebook.js";
import { continues, outline } from "./identity.js";
import { anyUpload, unframed } from "./place.js";
import { isNewer, nameOf, parse } from "./shapes.js";

/** @import { App } from "../app.js" */
/** @import { Flow } from "../table/play.js" */
/** @import { Save, State } from "../line/protocol.js" */
/** @typedef {object} Saved
 * @property {string} place
 * @property {number} when
 * @property {string} title
 * @property {string} standing
 * @property {boolean} spent it was never begun, or is finished practice, and a new game drops it
 * @property {boolean} [over]
 * @property {string} [origin] its name in the earlier statistics
 * @property {string} [link] that it was started from
 * @property {string} [from] the key of the game that it is a practice copy of
 * @property {Save} save */
/** @typedef {Saved & {key: string}} Listed */

const FIRST_ROUND = 3; // the most calls that can come before the person's own

/** Older items say only that a game is over or was never begun. @param {Saved} saved */
export function isOver({ over, spent, save }) {
  if (over !== undefined || !spent) return Boolean(over);
  const { moves, deals } = outline(save);
  const maySitOut = deals <= 2 && save.record.includes("seats=4");
  return moves.split(";").length - 1 > FIRST_ROUND && !maySitOut;
}

/** @param {Save} save */
export const isAside = ({ practice, name }) => practice || name === DAILY;

/** The later copy's moves, under the details of whichever is the person's own.
 * @param {Saved} later @param {Saved} earlier @returns {Saved} */
function combined(later, earlier) {
  const own = later.save.practice && !earlier.save.practice ? earlier : later;
  const { record, pause } = later.save;
  const aided = Boolean(later.save.aided || earlier.save.aided);
  return { ...earlier, ...later, title: own.title, save: { ...own.save, record, pause, aided } };
}

export class Saves {
  /** Newest first. @type {Listed[]} */
  games = [];
  place = "";
  /** The stored text of the game on the table, as this tab last left it. @type {string | null | undefined} */
  #last = null;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  refresh() {
    const items = this.app.store.all("game");
    for (const [key, saved] of items) this.app.tallies.link(key, saved);
    this.games = items.map(([key, saved]) => ({ ...saved, key })).sort((a, b) => b.when - a.when);
  }

  /** @param {Saved} saved */
  #isHere({ place, over }) {
    if (over === undefined && place === unframed(this.place)) return true;
    return this.app.site ? anyUpload(place) === anyUpload(this.place) : place === this.place;
  }

  get #unfinished() {
    return this.games.filter((game) => this.#isHere(game) && !isOver(game));
  }

  /** The game that Resume opens: this tab's own, or else the latest that was left here. */
  get latest() {
    const [games, own] = [this.#unfinished, this.app.flow?.key ?? this.#tabsOwn];
    return games.find(({ key }) => key === own) ?? games[0];
  }

  /** The person's own game, which waits behind a lesson, the daily deal or a practice copy.
   * @param {string} [key] of that other game */
  behind(key) {
    const from = this.games.find((game) => game.key === key)?.from;
    const own = this.#unfinished.find(({ spent, save }) => !spent && !isAside(save));
    return this.games.find((game) => game.key === from) ?? own;
  }

  /** @param {string} seed */
  unfinishedWith(seed) {
    return this.#unfinished.find(({ save }) => outline(save).seed === seed);
  }

  get #tabsOwn() {
    try {
      return sessionStorage.getItem(`pinochle-table:${this.place}`);
    } catch {
      return null;
    }
  }

  /** Whether the game on the table is as it was stored. @param {string} key */
  isCurrent(key) {
    return key === this.app.flow?.key && this.app.store.text(key) === this.#last;
  }

  /** Another game comes to the table. @param {string | null} stored the text it was read from @param {boolean} isNew */
  switchTo(stored, isNew) {
    this.refresh();
    const spent = this.games.filter((game) => game.spent && game.over !== undefined && this.#isHere(game));
    if (isNew) this.remove(...spent.map((game) => game.key));
    this.#last = stored;
    this.app.notices.dismiss("tabs");
  }

  /** @param {State} state @returns {Saved} */
  entryFor({ save, title, teams, over, begun }) {
    return {
      place: this.place,
      when: Date.now(),
      title,
      standing: teams.map(({ name, score }) => `${name} ${score}`).join(", "),
      spent: over ? save.copy || save.lesson : !begun,
      over,
      save,
    };
  }

  /** @param {Flow} flow @param {Partial<Saved>} [more] */
  save(flow, more) {
    const { store, tallies } = this.app;
    const { save, tally } = flow.state;
    if (tally) tallies.count(save, tally);
    if (store.text(flow.key) !== this.#last && !this.#findRoom(flow)) return;
    /** @type {Saved | undefined} */
    const before = store.read(flow.key);
    const entry = { ...before, ...this.entryFor(flow.state), ...more };
    if (before?.save.record === save.record) entry.when = before.when;
    const stored = store.write(flow.key, entry);
    this.#last = store.text(flow.key);
    // The same deals may have been started twice.
    for (const { key } of stored ? this.#twinsOf(save) : []) {
      const twin = key !== flow.key && store.read(key);
      if (twin && this.#isHere(twin) && continues(save, twin.save)) this.remove(key);
    }
    try {
      sessionStorage.setItem(`pinochle-table:${this.place}`, flow.key);
    } catch {} // blocked: the latest game is resumed instead
  }

  /** Another tab, or a file, has changed this game. @param {Flow} flow @returns {boolean} false if it is ahead */
  #findRoom(flow) {
    const { app } = this;
    const { save } = flow.state;
    this.refresh();
    const twins = this.#twinsOf(save).filter((game) => game.key === flow.key || this.#isHere(game));
    const earlier = twins.find((twin) => continues(save, twin.save));
    const later = twins.find((twin) => continues(twin.save, save));
    if (later && !earlier) {
      this.#last = undefined;
      app.notices.post("tabs", "This game has gone further in another tab.", {
        offer: ["Catch up", () => app.resume(later)],
      });
      return false;
    }
    app.notices.dismiss("tabs");
    if (earlier) flow.key = earlier.key;
    else if (app.store.text(flow.key) !== null) {
      flow.key = `game:${randomId()}`;
      app.notices.post(
        "tabs",
        "This game went another way in another tab. Both are kept, under Saved games.",
      );
    }
    return true;
  }

  /** @param {Save} save */
  #twinsOf(save) {
    const { identity } = outline(save);
    return this.games.filter((game) => outline(game.save).identity === identity);
  }

  /** What adding a game from elsewhere would do, and to which copy here.
   * @param {Save} save @returns {{outcome: "new" | "parted" | "known" | "later", twin?: Listed}} */
  meet(save) {
    const twins = this.#twinsOf(save);
    const known = twins.find((twin) => continues(twin.save, save));
    const earlier = twins.find((twin) => continues(save, twin.save));
    const outcome = known ? "known" : earlier ? "later" : twins.length ? "parted" : "new";
    return { outcome, twin: known ?? earlier ?? twins[0] };
  }

  /** @param {Saved} saved from a file or a backup */
  add(saved) {
    const { outcome, twin } = this.meet(saved.save);
    let [key, entry] = [`game:${randomId()}`, { ...saved, place: this.place }];
    if (twin) {
      const { key: its, ...here } = twin;
      if (outcome === "known") entry = combined(here, entry);
      else entry = { ...combined(entry, here), over: saved.over, place: here.place };
      if (outcome !== "parted") key = its;
    }
    const { aided, practice } = entry.save;
    const unchanged = outcome === "known" && aided === twin?.save.aided && practice === twin?.save.practice;
    if (!unchanged) this.app.store.write(key, entry);
    const listed = { ...entry, key };
    if (twin && outcome !== "parted") this.games[this.games.indexOf(twin)] = listed;
    else this.games.push(listed);
    return { outcome, listed };
  }

  /** The engine cannot open this one. @param {string} key @param {string} why */
  setAside(key, why) {
    const { store } = this.app;
    const newer = isNewer(parse(store.read(key)?.save.record), recordVersion);
    store.setAside(key, newer ? "newer" : "damaged", [nameOf("game", store.text(key) ?? "")]);
    this.refresh();
    this.app.complain(`That game cannot be opened. ${why}`);
  }

  /** @param {string[]} keys */
  remove(...keys) {
    for (const key of keys) this.app.store.remove(key);
    if (keys.includes(this.app.flow?.key ?? "")) this.app.flow = null;
    this.games = this.games.filter(({ key }) => !keys.includes(key));
  }
}
