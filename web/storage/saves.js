// Saved games. Of two copies of one, the later is kept; both are, only if they have parted ways.
import { randomId } from "../browser/files.js";
import { observed } from "../browser/reactive.js";
import { recordVersion } from "../built.js";
import { continues, isApart, outline } from "./identity.js";
import { anyUpload, unframed } from "./place.js";
import { isNewer, nameOf, parse } from "./shapes.js";

/** @import { Save, Saving } from "../line/protocol.js" */
/** @import { Listed, Saved } from "./shapes.js" */
/** @import { Store } from "./store.js" */
/** @import { Tallies } from "./tallies.js" */
/** How the game on the table stands to what another tab has stored.
 * @typedef {{ahead?: Listed, parted?: boolean}} Meeting */

const FIRST_ROUND = 3; // the most calls that can come before the person's own

/** The first release's items say only that a game is over or was never begun. @param {Saved} saved */
export function isOver({ over, spent, save }) {
  if (over !== undefined || !spent) return Boolean(over);
  const { moves, deals } = outline(save);
  const maySitOut = deals <= 2 && save.record.includes("seats=4");
  return moves.split(";").length - 1 > FIRST_ROUND && !maySitOut;
}

/** @param {Save} save */
export const isAside = ({ practice, kind }) => practice || kind === "daily";

/** The later copy's moves, under the details of whichever is the person's own.
 * @param {Saved} later @param {Saved} earlier @returns {Saved} */
function combined(later, earlier) {
  const own = later.save.practice && !earlier.save.practice ? earlier : later;
  const { record, pause } = later.save;
  const everyone = [...later.save.people, ...earlier.save.people];
  const people = own.save.people.map((person) => ({
    ...person,
    aided: everyone.some(({ seat, aided }) => aided && seat === person.seat),
  }));
  return { ...earlier, ...later, save: { ...own.save, record, pause, people } };
}

export class Saves {
  /** Newest first. @type {Listed[]} */
  games = [];
  place = "";
  /** It is the site's own page, whose folder may change with each upload. */
  onOwnPage = false;
  /** Where the game on the table is kept, or "" if there is none. */
  key = "";
  /** The stored text of that game, as this tab last left it. @type {string | null | undefined} */
  #last = null;
  #store;
  #tallies;

  /** @param {Store} store @param {Tallies} tallies */
  constructor(store, tallies) {
    this.#store = store;
    this.#tallies = tallies;
    observed(this);
  }

  refresh() {
    const items = this.#store.all("game");
    for (const [key, saved] of items) this.#tallies.link(key, saved);
    this.games = items.map(([key, saved]) => ({ ...saved, key })).sort((a, b) => b.when - a.when);
  }

  /** @param {Pick<Saved, "place" | "over">} saved */
  isHere({ place, over }) {
    if (over === undefined && place === unframed(this.place)) return true;
    return this.onOwnPage ? anyUpload(place) === anyUpload(this.place) : place === this.place;
  }

  get #unfinished() {
    return this.games.filter((game) => this.isHere(game) && !isOver(game));
  }

  /** The game that Resume opens: this tab's own, or else the latest that was left here. */
  get latest() {
    const [games, own] = [this.#unfinished, this.key || this.#tabsOwn];
    return games.find(({ key }) => key === own) ?? games[0];
  }

  /** The person's own game, which waits behind a lesson, the daily deal or a practice copy.
   * @param {string} key of that other game */
  behind(key) {
    const from = this.games.find((game) => game.key === key)?.from;
    const own = this.#unfinished.find(({ spent, save }) => !spent && !isAside(save));
    return this.games.find((game) => game.key === from) ?? own;
  }

  get #tabsOwn() {
    try {
      return sessionStorage.getItem(`pinochle-table:${this.place}`);
    } catch {
      return null;
    }
  }

  /** Whether this is the game on the table, as it was stored. @param {string} key */
  isCurrent(key) {
    return key === this.key && this.#store.text(key) === this.#last;
  }

  /** Another game comes to the table.
   * @param {{key?: string, stored?: string | null, isNew: boolean}} game and the text that it was read from */
  switchTo({ key = `game:${randomId()}`, stored = null, isNew }) {
    this.refresh();
    const spent = this.games.filter((game) => game.spent && game.over !== undefined && this.isHere(game));
    if (isNew) this.remove(...spent.map((game) => game.key));
    this.key = key;
    this.#last = stored;
  }

  /** @param {Saving} saving @returns {Saved} */
  entryFor({ save, preset, scores, over, begun, bookmark, daily }) {
    const isKeptByItsDay = save.kind === "daily" && (daily !== null || save.practice);
    // Guests have seen their cards, even in a game that is not begun.
    const spent = over ? ["copy", "lesson"].includes(save.kind) || isKeptByItsDay : !begun && !isApart(save);
    const day = daily?.hand.day;
    return { place: this.place, when: Date.now(), preset, scores, spent, over, day, bookmark, save };
  }

  /** Keeps the game on the table, unless another tab is ahead.
   * @param {Saving} saving @param {Partial<Saved>} [more] @returns {Meeting | null} if another tab had changed it */
  keep(saving, more) {
    const [store, { save }] = [this.#store, saving];
    for (const tally of saving.tallies) this.#tallies.count(save, tally);
    const meeting = store.text(this.key) === this.#last ? null : this.#findRoom(save);
    if (meeting?.ahead) return meeting;
    /** @type {Saved | undefined} */
    const before = store.read(this.key);
    const entry = { ...before, ...this.entryFor(saving), ...more };
    if (before?.save.record === save.record) entry.when = before.when;
    const stored = store.write(this.key, entry);
    this.#last = store.text(this.key);
    // The same deals may have been started twice.
    for (const { key } of stored ? this.#twinsOf(save) : []) {
      const twin = key !== this.key && store.read(key);
      if (twin && this.isHere(twin) && continues(save, twin.save)) this.remove(key);
    }
    try {
      sessionStorage.setItem(`pinochle-table:${this.place}`, this.key);
    } catch {} // blocked: the latest game is resumed instead
    return meeting;
  }

  /** @param {Save} save @returns {Meeting} */
  #findRoom(save) {
    this.refresh();
    const twins = this.#twinsOf(save).filter((game) => game.key === this.key || this.isHere(game));
    const earlier = twins.find((twin) => continues(save, twin.save));
    const later = twins.find((twin) => continues(twin.save, save));
    if (later && !earlier) {
      this.#last = undefined;
      return { ahead: later };
    }
    const parted = !earlier && this.#store.text(this.key) !== null;
    this.key = parted ? `game:${randomId()}` : (earlier?.key ?? this.key);
    return { parted };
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
    const marks = (/** @type {Save | undefined} */ save) => JSON.stringify([save?.people, save?.practice]);
    if (outcome !== "known" || marks(entry.save) !== marks(twin?.save)) this.#store.write(key, entry);
    const listed = { ...entry, key };
    const replaced = this.games.map((game) => (game.key === key ? listed : game));
    this.games = replaced.includes(listed) ? replaced : [...replaced, listed];
    return { outcome, listed };
  }

  /** The engine cannot open this one. @param {string} key */
  setAside(key) {
    const store = this.#store;
    const newer = isNewer(parse(store.read(key)?.save.record), recordVersion);
    store.setAside(key, newer ? "newer" : "damaged", [nameOf("game", store.text(key) ?? "")]);
    this.refresh();
  }

  /** @param {string[]} keys */
  remove(...keys) {
    for (const key of keys) this.#store.remove(key);
    if (keys.includes(this.key)) this.key = "";
    this.games = this.games.filter(({ key }) => !keys.includes(key));
  }
}
