// The daily deals: what day it is, playing a hand, and how a day's hands came out.
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { dayOf, NUMBERS } from "../storage/dailies.js";

/** @import { Games } from "../games/games.js" */
/** @import { DailyHand, DailySheet } from "../line/protocol.js" */
/** @import { Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Storage } from "../storage/storage.js" */

export class Daily {
  /** It changes at the player's own midnight. */
  today = dayOf(new Date());
  /** The engine's answers, by their questions. @type {Record<string, DailySheet>} */
  sheets = {};
  /** @type {Set<string>} */
  #asked = new Set();
  #parts;

  /** @param {{engine: Engine, dialogs: Dialogs, storage: Storage, games: Games, ownName: () => string}} parts */
  constructor(parts) {
    this.#parts = parts;
    observed(this);
  }

  /** Call now and then: a device may have slept through midnight. */
  checkTheDate() {
    this.today = dayOf(new Date());
  }

  /** The first try, from wherever it was left; after that, practice. @param {DailyHand} hand */
  async play(hand) {
    const { engine, dialogs, storage, games, ownName } = this.#parts;
    await engine.load();
    const kept = storage.dailies.tryAt(hand);
    const moves = kept && !kept.over ? kept.moves : "";
    const save = await dialogs.guard(
      engine.ask("daily", { hand, moves, called: ownName(), counts: !kept?.over }),
    );
    return save && games.sit("open", () => ({ save }), { isNew: true });
  }

  /** The try that counted, as a game. @param {DailyHand} hand */
  firstTry(hand) {
    const { engine, storage } = this.#parts;
    return engine.ask("daily", {
      hand,
      moves: storage.dailies.tryAt(hand)?.moves ?? "",
      called: "",
      counts: true,
    });
  }

  /** The first of its day and deck that is still to be played. @param {Omit<DailyHand, "number">} set */
  next({ day, deck }) {
    return NUMBERS.map((number) => ({ day, deck, number })).find(
      (hand) => !this.#parts.storage.dailies.tryAt(hand)?.over,
    );
  }

  /** Nothing, until the engine has answered. @param {Omit<DailyHand, "number">} set @returns {DailySheet | undefined} */
  sheet({ day, deck }) {
    const { engine, storage } = this.#parts;
    const marks = NUMBERS.map((number) => storage.dailies.tryAt({ day, deck, number })?.mark ?? null);
    const question = JSON.stringify([deck, marks, storage.preferences.values.style]);
    if (engine.isReady && !this.#asked.has(question)) {
      this.#asked.add(question);
      attempt(engine.ask("daily_sheet", { deck, marks })).then((sheet) => {
        if (sheet) this.sheets = { ...this.sheets, [question]: sheet };
        else this.#asked.delete(question);
      });
    }
    return this.sheets[question];
  }
}
