// All that the browser keeps for the table, and the notices when it cannot.
import { saveFile } from "../browser/files.js";
import { common, files, storage as words } from "../words/english.js";
import { aFewOf, say } from "../words/say.js";
import { exportAll } from "./backup.js";
import { Dailies } from "./dailies.js";
import { KeptRules } from "./kept-rules.js";
import { Marks } from "./marks.js";
import { Pads } from "./pads.js";
import { Preferences } from "./preferences.js";
import { Restoring } from "./restoring.js";
import { Saves } from "./saves.js";
import { sift } from "./shapes.js";
import { Store } from "./store.js";
import { Tables } from "./tables.js";
import { Tallies } from "./tallies.js";

/** @import { Notices } from "../shell/notices.js" */

export class Storage {
  #notices;

  /** @param {Notices} notices */
  constructor(notices) {
    this.#notices = notices;
    this.store = new Store({
      onSaving: () => this.warnIfUnsaved(),
      onSetAside: (trouble, lost, text) =>
        notices.post(`aside:${text}`, say(words.setAside[trouble], { names: aFewOf(lost) }), {
          offer: [common.saveAsFile, () => saveFile(files.names.aside, text)],
        }),
      onOvertaken: (key, text) => this.#addAgain(key, text),
    });
    this.tallies = new Tallies(this.store);
    this.saves = new Saves(this.store, this.tallies);
    this.dailies = new Dailies(this.store);
    this.marks = new Marks(this.store);
    this.pads = new Pads(this.store);
    this.tables = new Tables(this.store, this.saves);
    this.keptRules = new KeptRules(this.store);
    this.preferences = new Preferences(this.store, notices);
    this.refresh();
  }

  /** Reads again what is stored, which another tab or a file may have changed. */
  refresh() {
    for (const part of [this.preferences, this.keptRules, this.saves]) part.refresh();
  }

  warnIfUnsaved() {
    const { store } = this;
    if (!store.unsaved) return this.#notices.dismiss("storage");
    this.#notices.post("storage", say(words.notSaving, { cause: words.causes[store.refusal] }), {
      offer: [common.saveAsFile, () => exportAll(store)],
    });
  }

  /** An unsaved item, whose key another tab has taken. @param {string} key @param {string} text */
  #addAgain(key, text) {
    const { data } = sift(key, text);
    this.saves.refresh();
    if (data) new Restoring(this).add(key, data);
  }
}
