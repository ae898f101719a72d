// Has finished hands marked against par, a moment's work at a time, while nobody is waiting for the engine.
import { computed, effect } from "@preact/signals-core";
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { outline } from "../storage/identity.js";

/** @import { Games } from "../games/games.js" */
/** @import { Appraised, Save } from "../line/protocol.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Storage } from "../storage/storage.js" */
/** @import { Daily } from "./daily.js" */
/** @typedef {{name: string, deal: number, save: () => Promise<Save> | Save, keep: (found: Appraised) => unknown}} Job */
/** What is on the screen, and waits for marks. @typedef {"" | "daily" | "progress"} Wanted */

const IDLE = 2500; // milliseconds without a move
/** How many of the latest hands are marked: unasked, and while Progress is open. */
const LATEST = { unasked: 30, asked: 200 };

export class Appraiser {
  /** The share of the present hand that is done. */
  done = 0;
  /** The hand that the engine is in the middle of. */
  #begun = "";
  /** Those that have been marked, or cannot be. @type {Set<string>} */
  #settled = new Set();
  #unmarked = computed(() => this.#findUnmarked());
  #turn = 0;
  #working = Promise.resolve();
  #parts;

  /** @param {{engine: Engine, storage: Storage, games: Games, daily: Daily, wanted: () => Wanted, isFree: () => boolean}} parts */
  constructor(parts) {
    this.#parts = parts;
    observed(this);
    effect(() => {
      const { engine, games, storage, wanted, isFree } = parts;
      const turn = ++this.#turn;
      if (!engine.isReady) this.#begun = "";
      if (!engine.isReady || !isFree() || games.starting || games.atTable?.state.waiting === "others") return;
      // Whoever plays with no pauses at all is in a hurry, and has their hands marked when they ask.
      if (!wanted() && storage.preferences.values.speed === "instant") return;
      const begin = () => {
        this.#working = this.#working.then(() => this.#work(turn));
      };
      const timer = setTimeout(begin, wanted() ? 0 : IDLE);
      return () => clearTimeout(timer);
    });
  }

  /** The hands that wait, in the order that they will be marked. */
  get queue() {
    return this.#unmarked.value.filter(({ name }) => !this.#settled.has(name));
  }

  /** @returns {Job[]} */
  #findUnmarked() {
    const { daily, storage, wanted } = this.#parts;
    const { dailies, marks } = storage;
    const ofDays = dailies.all
      .filter(({ over, mark }) => over && !mark)
      .sort((a, b) => b.when - a.when)
      .map(({ hand, ...kept }) => ({
        name: Object.values(hand).join(),
        deal: 1,
        save: () => daily.firstTry(hand),
        keep: (/** @type {Appraised} */ { form, rules, mark }) =>
          mark && dailies.add(hand, { ...kept, mark, marked: { form, rules } }),
      }));
    const latest = { "": LATEST.unasked, daily: 0, progress: LATEST.asked }[wanted()];
    const own = marks.unmarked(latest).map(({ game, deal }) => ({
      name: `${outline(game.save).identity} ${deal}`,
      deal,
      save: () => game.save,
      keep: (/** @type {Appraised} */ found) => marks.keep(game, deal, found),
    }));
    return [...ofDays, ...own];
  }

  /** A hand that is interrupted goes on later from where it was. @param {number} turn */
  async #work(turn) {
    const { engine, wanted } = this.#parts;
    const mayGoOn = () => turn === this.#turn && (wanted() || !document.hidden);
    for (let [job] = this.queue; job && mayGoOn(); [job] = this.queue) {
      const found = await attempt(this.#mark(job, mayGoOn));
      if (found && found.done < 1) return;
      // One that is refused, or that stops the engine, is not tried again in this visit.
      this.#settled.add(job.name);
      if (found) job.keep(found);
      if (!engine.isReady) return;
    }
  }

  /** @param {Job} job @param {() => unknown} mayGoOn */
  async #mark({ name, deal, save }, mayGoOn) {
    const { engine } = this.#parts;
    if (this.#begun !== name) await engine.ask("appraise", { save: await save(), deal });
    this.#begun = name;
    for (;;) {
      const found = await engine.ask("appraisal", {});
      this.done = found.done;
      if (found.done === 1 || !mayGoOn()) return found;
    }
  }
}
