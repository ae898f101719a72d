// The open dialog, and the message that stands at its foot, or else on the menu.
import { html } from "lit-html";
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { button } from "../parts/widgets.js";
import { common } from "../words/english.js";

/** @import { Announcer } from "./announcer.js" */
/** @import { Offer } from "./notices.js" */
/** @typedef {object} Dialog
 * @property {string} title
 * @property {() => unknown} body
 * @property {() => unknown} [footer]
 * @property {() => unknown} [prepare] asks the engine for what the body shows
 * @property {Dialog | null} [back] where closing leads
 * @property {boolean} [personal] it is for the person whose cards are showing, and closes when they are hidden
 * @property {"daily" | "progress"} [wants] marks, which are then made at once
 * @property {boolean} [staysAwake] the screen does, while this or one that leads back to it is open
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {string} [kind] */
/** @typedef {{text: string, good: boolean, offer?: Offer}} Message */

export class Dialogs {
  /** @type {Dialog | null} */
  current = null;
  /** @type {Message | null} */
  message = null;
  #announcer;
  #whenLoaded;

  /** @param {Announcer} announcer @param {() => Promise<void>} whenLoaded */
  constructor(announcer, whenLoaded) {
    this.#announcer = announcer;
    this.#whenLoaded = whenLoaded;
    observed(this);
  }

  /** @param {Dialog | null} dialog */
  open(dialog) {
    Object.assign(this, { current: dialog, message: null });
    if (dialog?.prepare) this.guard(this.#whenLoaded().then(dialog.prepare));
  }

  /** The open one, and those that it leads back to. */
  get stack() {
    const stack = [];
    for (let open = this.current; open; open = open.back ?? null) stack.push(open);
    return stack;
  }

  close() {
    this.open(null);
  }

  /** @param {string} question @param {Offer[]} answers */
  confirm(question, answers) {
    const back = this.current;
    const answer = (/** @type {Offer} */ [label, act]) =>
      button(label, () => {
        this.open(back);
        act();
      });
    const body = () => html`<p>${question}</p>
      <div class="stack">
        ${answers.map(answer)} ${button(common.cancel, () => this.open(back), { kind: "primary" })}
      </div>`;
    this.open({ title: common.areYouSure, kind: "narrow", personal: !back || back.personal, back, body });
  }

  /** Waits for some work, and says why if it is refused. @template T @param {Promise<T>} work */
  guard(work) {
    return attempt(work, (why) => this.complain(why));
  }

  /** @param {string} text */
  complain(text) {
    this.tell({ text, good: false });
  }

  /** @param {string} text */
  report(text) {
    this.tell({ text, good: true });
  }

  /** @param {Message | null} message */
  tell(message) {
    this.message = message;
    if (message?.good) this.#announcer.announce(message.text); // the other kind is an alert
  }
}
