// When the worker dies or hangs: start another, unless that has been tried at this very move.
import { observed } from "../browser/reactive.js";
import { version } from "../built.js";
import { Fault } from "../line/line.js";
import { seal } from "../storage/seal.js";
import { common, starting as words } from "../words/english.js";

/** @import { Engine } from "../shell/engine.js" */
/** @import { Notices } from "../shell/notices.js" */
/** @import { Storage } from "../storage/storage.js" */
/** @import { Games } from "./games.js" */

export class Recovery {
  /** What a developer needs to reproduce the last fault. */
  report = "";
  /** @type {string | null} */
  #failedAt = null;
  #parts;

  /** @param {{engine: Engine, games: Games, notices: Notices, storage: Storage, showReport: () => void}} parts */
  constructor(parts) {
    this.#parts = parts;
    observed(this);
  }

  /** @param {Fault} fault */
  recover(fault) {
    const { engine, games, notices, storage, showReport } = this.#parts;
    this.report = this.#reportOn(fault);
    const moment = `${games.save?.record} ${games.save?.pause}`;
    const again = moment === this.#failedAt;
    this.#failedAt = again ? null : moment;
    if (again)
      return engine.giveUp(new Fault(storage.store.unsaved ? words.stoppedTwice : words.stoppedTwiceSaved));
    notices.post("fault", words.restarted, { offer: [common.report, showReport] });
    engine.retry();
  }

  /** A record with a note in it, so that it can be opened at a table or replayed. @param {Fault} fault */
  #reportOn({ detail: cause, request }) {
    const { games, storage } = this.#parts;
    const { save, play } = games;
    const hidden = save && (save.competitive || save.people.length > 1) && !play?.state.over;
    const game = hidden ? { sealed: seal(save.record) } : JSON.parse(save?.record ?? "{}");
    const fault = {
      version,
      browser: navigator.userAgent,
      cause,
      request: hidden ? "" : request, // it may hold the record too
      settings: storage.preferences.values,
      pause: save?.pause,
      people: save?.people.map(({ seat }) => seat),
    };
    return JSON.stringify({ ...game, fault }, null, 1);
  }
}
