// Things that the person should know, shown in a strip above the table until they are dismissed.

import { saveFile } from "../browser/files.js";
import { exportAll } from "../storage/backup.js";
import { STORAGE } from "../storage/store.js";
import { namesOf } from "../words/say.js";

/** @import { App } from "../app.js" */
/** @typedef {{text: string, offer?: [label: string, act: () => unknown], betweenHands?: boolean}} Notice */

export class Notices {
  /** @type {Map<string, Notice>} */
  #posted = new Map();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** The one to show now. One at a time leaves room for the cards. */
  get current() {
    const { flow, inMenu } = this.app;
    const resting = inMenu || !flow || flow.state.pause === "score" || flow.state.finish;
    return [...this.#posted].find(([, { betweenHands }]) => resting || !betweenHands);
  }

  /** @param {string} id @param {string} text @param {Omit<Notice, "text">} [more] */
  post(id, text, more) {
    this.#posted.set(id, { text, ...more });
    queueMicrotask(() => this.app.draw());
  }

  /** @param {string} id */
  dismiss(id) {
    if (this.#posted.delete(id)) queueMicrotask(() => this.app.draw());
  }

  /** @param {keyof typeof STORAGE | ""} trouble */
  aboutStorage(trouble) {
    if (!trouble) return this.dismiss("storage");
    this.post("storage", `${STORAGE[trouble]}, so the game is not being saved. You can play on.`, {
      offer: ["Save as a file", () => exportAll(this.app)],
    });
  }

  /** @param {"newer" | "damaged"} trouble @param {string[]} lost @param {string} text of the whole item */
  aboutSetAside(trouble, lost, text) {
    const fault = trouble === "newer" ? "comes from a newer version" : "is damaged";
    this.post(`aside ${text}`, `Something saved here ${fault}, and has been set aside: ${namesOf(lost)}.`, {
      offer: ["Save as a file", () => saveFile("pinochle set aside", text)],
    });
  }
}
