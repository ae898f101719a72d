// Things that the person should know, shown in a strip above the table until they are dismissed.
import { exportAll } from "./backup.js";
import { saveFile } from "./files.js";

/** @import { App } from "./app.js" */
/** @typedef {{text: string, offer?: [label: string, act: () => unknown], betweenHands?: boolean}} Notice */

const STORAGE = {
  full: "This browser’s storage is full, so the game is not being saved. You can play on.",
  blocked: "This browser blocks storage, so the game is not being saved. You can play on.",
  newer: "Something saved here comes from a newer version. It has been set aside, unchanged.",
  damaged: "Something saved here is damaged. It has been set aside, unchanged.",
};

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
    this.#posted.delete(id);
    queueMicrotask(() => this.app.draw());
  }

  /** @param {keyof typeof STORAGE | ""} trouble @param {string} [text] of an item that was set aside */
  aboutStorage(trouble, text) {
    if (!trouble) return this.dismiss("storage");
    const save = () => (text === undefined ? exportAll(this.app) : saveFile("pinochle set aside", text));
    const id = text === undefined ? "storage" : `aside ${text}`;
    this.post(id, STORAGE[trouble], { offer: ["Save as a file", save] });
  }
}
