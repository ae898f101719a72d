// A backup: everything that the table keeps, out to a file and back in beside what is here.

import { saveFile } from "../browser/files.js";
import { Refusal } from "../line/worker-line.js";
import { capitalised, counted, listed, namesOf } from "../words/say.js";
import { isOver } from "./saves.js";
import { seal, unseal } from "./seal.js";
import { SETTINGS } from "./settings.js";
import { isObject, kindOf, nameOf, parse, sift } from "./shapes.js";
import { STORAGE } from "./store.js";

/** @import { App } from "../app.js" */

export const FORMAT = "pinochle-backup";
export const VERSION = 2;
/** Replaying hundreds of games would take minutes, so those of a larger file are tried when they are opened. */
const MOST_REPLAYED = 30;

/** @param {App} app */
export function exportAll({ store }) {
  const textOf = (/** @type {string} */ key) => {
    const game = kindOf(key) === "game" && store.read(key);
    if (!game?.save?.competitive || isOver(game)) return store.text(key);
    const { record, ...details } = game.save;
    const data = { ...game, save: { ...details, sealed: seal(record) } };
    return JSON.stringify({ ...parse(store.text(key) ?? ""), data });
  };
  const keys = store.keys().filter((key) => kindOf(key) !== "deals");
  const items = Object.fromEntries(keys.map((key) => [key, textOf(key)]).filter(([, text]) => text !== null));
  saveFile("pinochle backup", JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1));
}

/** @param {string} text of an item */
function unsealed(text) {
  const item = text.includes('"sealed"') && parse(text);
  if (typeof item?.data?.save?.sealed !== "string") return text;
  const { sealed, ...details } = item.data.save;
  return JSON.stringify({ ...item, data: { ...item.data, save: { ...details, record: unseal(sealed) } } });
}

/** Adds items to what is here, and keeps count of what came of them. */
export class Restoring {
  games = { new: 0, parted: 0, known: 0, later: 0 };
  rulesets = 0;
  tallies = 0;
  tookSettings = false;
  /** The file's settings, where this device has others. @type {Record<string, unknown> | null} */
  otherSettings = null;
  /** @type {string[]} */
  lost = [];
  /** Why the engine refused a game, the first time that it did. */
  cause = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** @param {Record<string, unknown>} items */
  async addAll(items) {
    const { store } = this.app;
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
      const lost = kindOf(key) === "aside" ? null : await this.#addIfSound(key, text, replayed);
      if (lost?.length !== 0 && !aside.has(text)) store.keepAside(kind, text);
      this.lost.push(...(lost ?? []));
    }
  }

  /** @param {string} key @param {string} text @param {string[]} replayed the outcomes that the engine checks first
   * @returns {Promise<string[]>} what could not be read */
  async #addIfSound(key, text, replayed) {
    const { data, lost } = sift(key, unsealed(text));
    if (data === undefined) return lost;
    if (kindOf(key) === "game" && replayed.includes(this.app.saves.meet(data.save).outcome)) {
      try {
        await this.app.ask("read", { save: data.save });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const name = nameOf("game", text);
        this.cause ||= `${capitalised(name)}: ${error.message}`;
        return [name];
      }
    }
    this.add(key, data);
    return lost;
  }

  /** @param {string} key @param {any} data which is sound */
  add(key, data) {
    const { saves, tallies, rulebook } = this.app;
    const kind = kindOf(key);
    if (kind === "game") {
      tallies.link(key, data);
      this.games[saves.add({ origin: key, ...data }).outcome] += 1;
    }
    if (kind === "tally") this.tallies += Number(tallies.add(key, data));
    if (kind === "statistics") this.tallies += tallies.addEarlier(data);
    if (kind === "settings") this.#addSettings(data);
    for (const { name, rules } of kind === "rulesets" ? data : kind === "ruleset" ? [data] : [])
      this.rulesets += Number(rulebook.kept.add(name, rules).isNew);
  }

  /** A device that has settings of its own keeps them. @param {Record<string, unknown>} theirs */
  #addSettings(theirs) {
    const { preferences } = this.app;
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
    const { games, rulesets, tallies, tookSettings, otherSettings, lost } = this;
    const added = [
      games.new + games.parted && counted(games.new + games.parted, "game"),
      rulesets && `${counted(rulesets, "set")} of house rules`,
      tallies && `statistics from ${counted(tallies, "game")}`,
      tookSettings && "the settings",
    ].filter((each) => typeof each === "string");
    const were = (/** @type {number} */ count) => `${counted(count, "game")} ${count === 1 ? "was" : "were"}`;
    return [
      added.length ? `Added ${listed(added)}.` : !games.later && "Nothing was added.",
      games.later && `${were(games.later)} brought up to date.`,
      games.known && `${were(games.known)} here already.`,
      games.parted && `${were(games.parted)} played in two ways, so both copies are kept.`,
      otherSettings && "This device keeps its own settings.",
      lost.length && `Set aside as unreadable: ${namesOf(lost)}.`,
      this.cause,
    ]
      .filter(Boolean)
      .join(" ");
  }
}

/** @param {App} app @param {Record<string, unknown>} items @param {string} [warning] about the file */
export async function restore(app, items, warning = "") {
  const { store } = app;
  await app.load();
  app.refresh();
  const restoring = new Restoring(app);
  const finished = await app.guard(restoring.addAll(items).then(() => true));
  app.refresh();
  app.settingsChanged();
  const cause = STORAGE[store.refusal];
  const troubles = [
    warning,
    !finished && "The game stopped before the whole file was read. Open it again.",
    store.unsaved && `${cause}, so not all of this is saved: some will be gone when the page closes.`,
  ].filter(Boolean);
  const { otherSettings, lost, words } = restoring;
  const take = () => {
    app.preferences.replace(otherSettings ?? {});
    app.report("The backup’s settings are in use.");
  };
  app.tell({
    text: [...troubles, words].join(" "),
    good: !troubles.length && !lost.length,
    offer: otherSettings ? ["Use the backup’s settings", take] : undefined,
  });
}

/** The whole items of a backup that has been cut or garbled. Each has a line to itself. @param {string} text */
export function salvage(text) {
  const lines = text.split("\n").map((line) => parse(`{${line.trim().replace(/,$/, "")}}`));
  const entries = lines.filter(isObject).flatMap(Object.entries);
  return Object.fromEntries(entries.filter(([key]) => key !== "format" && key !== "version"));
}
