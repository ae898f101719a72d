// Things that the person should know, shown in a strip above the table until they are dismissed.
import { observed } from "../browser/reactive.js";

/** @typedef {[label: string, act: () => unknown]} Offer */
/** @typedef {{id: string, text: string, offer?: Offer, betweenHands?: boolean}} Notice */

export class Notices {
  /** @type {Notice[]} */
  posted = [];

  constructor() {
    observed(this);
  }

  /** The one to show. One at a time leaves room for the cards. @param {boolean} betweenHands */
  first(betweenHands) {
    return this.posted.find((notice) => betweenHands || !notice.betweenHands);
  }

  /** @param {string} id @param {string} text @param {Omit<Notice, "id" | "text">} [more] */
  post(id, text, more) {
    const notice = { id, text, ...more };
    const posted = this.posted.map((each) => (each.id === id ? notice : each));
    this.posted = posted.includes(notice) ? posted : [...posted, notice];
  }

  /** @param {string} id */
  dismiss(id) {
    if (this.posted.some((each) => each.id === id))
      this.posted = this.posted.filter((each) => each.id !== id);
  }
}
