// One game on the table: sends the person's moves, paces the computer's, and holds what is lifted.

import { keepStorage } from "../browser/device.js";
import { Aids, placesOf } from "./aids.js";
import { gather } from "./motion.js";
import { sound } from "./sound.js";
import { spoken, spokenChoice } from "./spoken.js";

/** @import { App } from "../app.js" */
/** @import { Button, MeldLeft, State } from "../line/protocol.js" */

export class Flow {
  /** The finished trick has been swept up. */
  gathered = false;
  /** @type {number[]} places in the hand of the lifted cards */
  chosen = [];
  /** @type {MeldLeft[]} */
  meldLeft = [];
  /** @type {Button | null} a move that waits for the person to accept its warning */
  doubtful = null;
  /** The key of the card last tapped, which is where it flies from. */
  playedKey = "";
  bidStep = 0;
  notice = "";
  mostCards = 0;
  aids = new Aids(this);
  #sending = false;
  #run = 0;
  #hurry = () => {};

  /** @param {App} app @param {State} state @param {string} key where it is saved */
  constructor(app, state, key) {
    this.key = key;
    this.app = app;
    this.state = state;
  }

  /** No move can be made: one is under way, or the engine is starting again. */
  get busy() {
    return this.#sending || this.app.status !== "ready";
  }

  get showingTrick() {
    return Boolean(this.state.trickWinner) && !this.gathered;
  }

  /** @param {State} state @param {boolean} [fresh] false for a game that is only being reopened */
  show(state, fresh = true) {
    const before = this.state;
    if (state.position !== before.position) {
      Object.assign(this, { chosen: [], meldLeft: [], doubtful: null, bidStep: 0, notice: "" });
      this.gathered = false;
      this.aids.clear();
    }
    if (this.chosen.some((place) => state.hand[place].key !== before.hand[place].key)) this.chosen = [];
    this.gathered ||= !fresh || !state.news || !this.app.pace.hold;
    const underWay = state.trick.length || state.lastTrick;
    this.mostCards = Math.max(state.hand.length, underWay ? this.mostCards : 0);
    this.state = state;
    this.#sending = false;
    const moved = fresh && state.position !== before.position;
    if (moved) this.app.saves.save(this);
    if (moved && state.begun) keepStorage();
    if (state.over) this.app.screen.letSleep();
    else if (!this.app.inMenu) this.app.screen.keepOn();
    if (moved || state === before) this.#proclaim(before);
    this.app.draw(moved && state.waiting !== "computer");
    if (moved) this.#emit(before);
    if (state.prompt.selection) this.#preview();
    this.aids.arrive();
    this.proceed();
  }

  /** @param {State} before */
  #proclaim(before) {
    const { app, state } = this;
    const yours = state.waiting === "you";
    const ended = state.finish && !state.pause && state.finish.title;
    app.announce(spoken(state));
    if (app.settings.sound && state !== before) {
      sound(ended && state.finish?.won ? "win" : state.summary ? "score" : yours ? "turn" : "card");
    }
  }

  /** @param {State} before */
  #emit(before) {
    const { scores, winners, pad, finish } = this.state;
    if (pad.lines.length <= before.pad.lines.length) return;
    this.app.emit("pinochle-hand", { hand: pad.lines.length, scores });
    if (finish) this.app.emit("pinochle-game-over", { scores, winners });
  }

  /** Goes on with whatever needs no decision from the person. */
  proceed() {
    this.app.guard(this.#proceed());
  }

  /** Stops the computer players until `proceed`. */
  halt() {
    this.#run += 1;
    this.hurry();
  }

  hurry() {
    this.#hurry();
  }

  async #proceed() {
    this.halt();
    const { app, state } = this;
    const run = this.#run;
    const current = () => run === this.#run && !this.busy && !this.aids.panel && app.isPlaying(this);
    if (!current()) return;
    const thought = state.waiting === "computer" && this.ask("think");
    if (this.showingTrick) {
      await this.#wait(app.pace.hold);
      if (!current()) return;
      gather(app.root, state.trickWinner, app.flight);
      await this.#wait(app.flight);
      if (!current()) return;
      this.gathered = true;
      app.draw();
    }
    const playable = new Set(state.hand.map(({ action }) => action).filter(Boolean));
    // On lead there may be a claim or a call to make instead, until the last card.
    const only = playable.size === 1 && (!state.prompt.buttons.length || state.hand.length === 1);
    const forced = app.settings.playForced && only && [...playable][0];
    if (!thought && !forced) return;
    await Promise.all([thought, this.#wait(state.trickWinner ? app.pace.beat / 3 : app.pace.beat)]);
    if (current()) await (forced ? this.act(forced) : this.send("step"));
  }

  /** @param {number} milliseconds @returns {Promise<void>} */
  #wait(milliseconds) {
    return new Promise((resolve) => {
      this.#hurry = resolve;
      if (milliseconds) setTimeout(resolve, milliseconds);
      else resolve();
    });
  }

  /** Asks about the position on the table. An answer that comes after it has changed is dropped.
   * @param {string} name @param {object} [fields] */
  async ask(name, fields = {}) {
    const { state } = this;
    const question = this.app.ask(name, { at: state.position, ...fields });
    const answer = await this.app.guard(question, () => {});
    return this.state.position === state.position && !this.busy ? answer : undefined;
  }

  /** Sends a request that changes the game. @param {string} name @param {object} [fields] */
  async send(name, fields = {}) {
    if (this.busy) return;
    this.#sending = true;
    this.halt();
    this.app.draw();
    const refused = (/** @type {string} */ why) => {
      this.#sending = false;
      this.tell(why);
      this.proceed();
    };
    // If the engine stops, the table stays busy until another has taken the game up.
    const state = await this.app.guard(this.app.ask(name, { at: this.state.position, ...fields }), refused);
    if (state && this.app.flow === this) this.show(state);
  }

  /** @param {string} action */
  async act(action) {
    const { position } = this.state;
    this.app.notices.dismiss("arrival");
    if ((await this.aids.allows(action)) && position === this.state.position)
      await this.send("act", { action });
  }

  /** @param {Button} button */
  press(button) {
    if (!button.warning || this.doubtful) return this.act(button.action);
    this.doubtful = button;
    this.app.announce(button.warning);
    this.app.draw();
  }

  reconsider() {
    this.doubtful = null;
    this.app.draw();
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.app.announce(notice);
    this.app.draw();
  }

  /** @param {number} place @param {boolean} repeat the second half of a double tap */
  tapCard(place, repeat) {
    const { hand, prompt } = this.state;
    const { action, why, key } = hand[place];
    const lifted = this.chosen.includes(place);
    if (this.busy || this.doubtful || this.aids.questioned) return;
    if (prompt.selection) return this.#toggle(place, prompt.selection.size);
    if (repeat && !lifted) return;
    if (!action) return this.tell(why || (prompt.text && `${prompt.text}.`));
    this.playedKey = key;
    if (lifted || !this.app.settings.confirmCards) return this.act(action);
    this.chosen = [place];
    this.tell("Tap it again to play it.");
  }

  /** @param {number} place @param {number} size */
  #toggle(place, size) {
    if (this.chosen.includes(place)) this.chosen = this.chosen.filter((each) => each !== place);
    else if (this.chosen.length < size) this.chosen = [...this.chosen, place];
    else return this.tell(`That is ${size} already. Tap a lifted card to put it back.`);
    this.notice = "";
    this.app.draw();
    this.#preview();
  }

  /** @param {string[]} cards */
  lift(cards) {
    this.chosen = placesOf(this.state.hand, cards);
    this.#preview();
  }

  get chosenCards() {
    return this.chosen.map((place) => this.state.hand[place].card);
  }

  async #preview() {
    const { chosen } = this;
    const meldLeft = await this.ask("preview", { cards: this.chosenCards });
    if (!meldLeft || chosen !== this.chosen) return;
    this.meldLeft = meldLeft;
    if (chosen.length) this.app.announce(spokenChoice(chosen.length, this.state, meldLeft));
    this.app.draw();
  }

  confirm() {
    return this.act([this.state.prompt.selection?.kind, ...this.chosenCards].join(" "));
  }

  /** @param {number} steps */
  stepBid(steps) {
    this.bidStep = Math.max(0, Math.min(this.bidStep + steps, this.state.prompt.bids.length - 1));
    this.app.announce(`Bid ${this.state.prompt.bids[this.bidStep].label}`);
    this.app.draw();
  }
}
