// Adds a backup's items to what is here, and keeps count of what came of them.
import { Refusal } from "../line/line.js";
import { backup as words } from "../words/english.js";
import { aFewOf, listed, say } from "../words/say.js";
import { unsealed } from "./backup.js";
import { SETTINGS } from "./settings.js";
import { kindOf, nameOf, sift } from "./shapes.js";

/** @import { Ask } from "../line/line.js" */
/** @import { Dailies } from "./dailies.js" */
/** @import { Marks } from "./marks.js" */
/** @import { KeptRules } from "./kept-rules.js" */
/** @import { Pads } from "./pads.js" */
/** @import { Preferences } from "./preferences.js" */
/** @import { Saves } from "./saves.js" */
/** @import { Store } from "./store.js" */
/** @import { Tables } from "./tables.js" */
/** @import { Tallies } from "./tallies.js" */
/** @typedef {{store: Store, saves: Saves, tables: Tables, tallies: Tallies, keptRules: KeptRules, preferences: Preferences,
 *   marks: Marks, dailies: Dailies, pads: Pads}} Kept */

/** Replaying hundreds of games would take minutes, so those of a larger file are tried when they are opened. */
const MOST_REPLAYED = 30;

export class Restoring {
  games = { new: 0, parted: 0, known: 0, later: 0 };
  rulesets = 0;
  tables = 0;
  tallies = 0;
  days = 0;
  pads = { new: 0, known: 0, later: 0 };
  tookSettings = false;
  /** The file's settings, where this device has others. @type {Record<string, unknown> | null} */
  otherSettings = null;
  /** @type {string[]} */
  lost = [];
  /** Why the engine refused a game, the first time that it did. */
  cause = "";

  /** @param {Kept} kept */
  constructor(kept) {
    this.kept = kept;
  }

  /** @param {Record<string, unknown>} items @param {Ask} ask */
  async addAll(items, ask) {
    const { store } = this.kept;
    const aside = new Set(store.keys("aside").map((key) => store.text(key)));
    // The earlier statistics go first, since games are tied to them.
    const keys = Object.keys(items).sort((a, b) => Number(b === "statistics") - Number(a === "statistics"));
    // However many there are, a game gives way only to one that can be played.
    const games = keys.filter((key) => kindOf(key) === "game").length;
    const replayed = games <= MOST_REPLAYED ? ["later", "new", "parted"] : ["later"];
    for (const key of keys) {
      const item = items[key];
      const text = typeof item === "string" ? item : JSON.stringify(item);
      const kind = kindOf(key) === "aside" ? (key.split(":")[1] ?? "") : kindOf(key);
      const lost = kindOf(key) === "aside" ? null : await this.#addIfSound(key, text, replayed, ask);
      if (lost?.length !== 0 && !aside.has(text)) store.keepAside(kind, text);
      this.lost.push(...(lost ?? []));
    }
  }

  /** @param {string} key @param {string} text @param {string[]} replayed the outcomes that the engine checks first
   * @param {Ask} ask @returns {Promise<string[]>} what could not be read */
  async #addIfSound(key, text, replayed, ask) {
    const { data, lost } = sift(key, unsealed(text));
    if (data === undefined) return lost;
    const kind = kindOf(key);
    if (kind === "pad" || (kind === "game" && replayed.includes(this.kept.saves.meet(data.save).outcome))) {
      try {
        await (kind === "pad" ? ask("read_pad", { pad: data.pad }) : ask("read", { save: data.save }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const name = nameOf(kind, text);
        this.cause ||= say(words.cause, { name, why: error.message });
        return [name];
      }
    }
    this.add(key, data);
    return lost;
  }

  /** @param {string} key @param {any} data which is sound */
  add(key, data) {
    const { saves, tables, tallies, keptRules, marks, dailies, pads } = this.kept;
    const kind = kindOf(key);
    if (kind === "game") {
      tallies.link(key, data);
      this.games[saves.add({ origin: key, ...data }).outcome] += 1;
    }
    if (kind === "table" || kind === "seat") this.tables += Number(tables.add(data));
    if (kind === "tally") this.tallies += Number(tallies.add(key, data));
    if (kind === "statistics") this.tallies += tallies.addEarlier(data);
    if (kind === "pad") this.pads[pads.add(data).outcome] += 1;
    if (kind === "marks") marks.add(key, data);
    if (kind === "daily") this.days += Number(dailies.addDay(key.slice("daily:".length), data));
    if (kind === "settings") this.#addSettings(data);
    for (const { name, rules } of kind === "rulesets" ? data : kind === "ruleset" ? [data] : [])
      this.rulesets += Number(keptRules.add(name, rules).isNew);
  }

  /** A device that has settings of its own keeps them. @param {Record<string, unknown>} theirs */
  #addSettings(theirs) {
    const { preferences } = this.kept;
    const keys = Object.keys(SETTINGS);
    const value = (/** @type {typeof theirs} */ all, /** @type {string} */ key) =>
      all[key] ?? SETTINGS[key].usual;
    const differ = keys.some((key) => value(theirs, key) !== value(preferences.stored, key));
    if (keys.some((key) => key in preferences.stored)) this.otherSettings = differ ? theirs : null;
    else {
      preferences.remember({ ...theirs, ...preferences.stored });
      this.tookSettings = differ;
    }
  }

  /** What was really done, in sentences. */
  get words() {
    const { games, rulesets, tables, tallies, tookSettings, otherSettings, lost } = this;
    const counted = (/** @type {string} */ phrase, /** @type {number} */ count) =>
      count ? say(phrase, { count }) : "";
    const added = [
      counted(words.games, games.new + games.parted),
      counted(words.pads, this.pads.new),
      counted(words.rulesets, rulesets),
      counted(words.tables, tables),
      counted(words.tallies, tallies),
      counted(words.days, this.days),
      tookSettings ? words.settings : "",
    ].filter(Boolean);
    return [
      added.length
        ? say(words.added, { things: listed(added) })
        : !games.later && !this.pads.later && words.nothingAdded,
      counted(words.later, games.later),
      counted(words.laterPads, this.pads.later),
      counted(words.known, games.known),
      counted(words.parted, games.parted),
      otherSettings && words.ownSettings,
      lost.length && say(words.lost, { names: aFewOf(lost) }),
      this.cause,
    ]
      .filter(Boolean)
      .join(" ");
  }
}
