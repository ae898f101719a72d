// One game on the screen: it takes each state from the host, and turns taps into requests.
import { observed } from "../browser/reactive.js";
import { face, faceSoon } from "../parts/cards.js";
import { table as words } from "../words/english.js";
import { say } from "../words/say.js";
import { Aids } from "./aids.js";
import { paceOf } from "./motion.js";
import { Picks, placesOf } from "./picks.js";
import { Position } from "./position.js";
import { sound, soundOf } from "./sound.js";
import { spoken, spokenChoice, waitsAfterPause } from "./spoken.js";
import { Sweep } from "./sweep.js";

/** @import { Line } from "../line/line.js" */
/** @import { Button, State } from "../line/protocol.js" */
/** @import { Announcer } from "../shell/announcer.js" */
/** @import { Settings } from "../storage/settings.js" */
/** What a view may look at. Each names for itself what else it uses.
 * @typedef {Pick<Play, "state" | "busy" | "picks" | "aids" | "sweep">} Sight */

/** @param {State} state */
const isOurTurn = ({ waiting }) => waiting === "you" || waiting === "reveal";

export class Play {
  picks = new Picks();
  /** The key of the card last tapped, which is where it flies from. */
  playedKey = "";
  /** That the hand has held, so that the felt holds still as it empties. */
  mostCards = 0;
  /** Changes whenever there is something new to decide, for the keyboard to go to. */
  decision = {};
  /** The keys of the cards that this person held before the cover. They are not dealt again. @type {string[]} */
  kept = [];
  /** By seat. @type {Map<string, string[]>} */
  #lastHeld = new Map();
  #announcer;
  #preferences;

  /** @param {State} state
   * @param {{line: Line, root: ParentNode, announcer: Announcer, preferences: {values: Settings}}} parts */
  constructor(state, { line, root, announcer, preferences }) {
    this.position = new Position(line, state);
    this.aids = new Aids(this.position);
    this.sweep = new Sweep(
      root,
      () => preferences.values.sound && sound("gather"),
      () => this.#afterTrick(),
    );
    this.#announcer = announcer;
    this.#preferences = preferences;
    observed(this);
    this.#sound();
    this.#arrive(state, true);
  }

  get state() {
    return this.position.state;
  }

  get busy() {
    return this.position.busy;
  }

  get settings() {
    return this.#preferences.values;
  }

  /** How cards that arrive together are drawn. */
  get arriving() {
    return paceOf(this.settings).flight ? faceSoon : face;
  }

  /** Someone plays at another device. */
  get isApart() {
    return this.state.about.people.some(({ here }) => !here);
  }

  get #hints() {
    const { aids, about } = this.state;
    return !aids.includes("hint") ? "" : about.kind === "lesson" ? "always" : this.settings.hints;
  }

  /** @param {State} state @param {boolean} moved false if it is only drawn differently */
  show(state, moved) {
    const [before, { picks }] = [this.state, this];
    Object.assign(this.position, { state }, moved && { sending: false });
    if (moved) {
      this.picks = new Picks();
      this.aids.afterMove();
      this.sweep.start((state.news && state.trick?.winner) || "", paceOf(this.settings));
      this.#sound(before);
    } else if (picks.lifted.some((place) => state.hand[place]?.key !== before.hand[place].key))
      picks.lifted = [];
    this.#arrive(before, moved);
  }

  /** The score comes only once the last trick has gone, and the keyboard must follow it. */
  #afterTrick() {
    if (this.state.pause || this.state.finish) this.decision = {};
  }

  /** @param {State} [before] */
  #sound(before) {
    const { state, settings } = this;
    const isCalled = this.isApart && settings.turnSound && isOurTurn(state) && !(before && isOurTurn(before));
    if (isCalled) sound("call");
    else if (before && settings.sound && !waitsAfterPause(state)) soundOf(state, before);
  }

  /** @param {State} before @param {boolean} moved */
  #arrive(before, moved) {
    const { state } = this;
    const underWay = state.seat === before.seat && (state.trick || state.lastTrick);
    this.mostCards = Math.max(state.hand.length, underWay ? this.mostCards : 0);
    if (state.seat !== before.seat || state.cover) {
      this.playedKey = "";
      this.#announcer.forget();
    }
    if (state.seat !== before.seat || before.cover) this.kept = this.#lastHeld.get(state.seat) ?? [];
    const held = state.hand.map(({ key }) => key);
    if (!state.cover) this.#lastHeld.set(state.seat, held);
    if (moved) this.#announcer.announce(spoken(state));
    if (moved && state.waiting !== "others") this.decision = {};
    if (state.prompt.selection) this.#preview();
    this.aids.heed(this.settings);
    if (this.#hints === "always" && !this.aids.hint && !this.aids.coachThinking) this.askHint(false);
  }

  /** @param {Parameters<Position["send"]>[0]} name @param {{action?: string}} [fields] */
  send(name, fields = {}) {
    this.aids.close();
    return this.position.send(name, fields, (why) => this.#remark(why));
  }

  hurry() {
    this.sweep.hurry();
    if (this.state.waiting === "others") this.position.ask("hurry", {});
  }

  /** @param {string} action */
  async act(action) {
    if (this.#hints !== "differs" || (await this.aids.allows(action))) return this.send("act", { action });
    if (!this.aids.questioned) return;
    this.#announcer.announce(this.aids.hint?.reason ?? "");
    this.decision = {};
  }

  /** @param {Button} button */
  press(button) {
    if (!button.warning || this.picks.doubtful) return this.act(button.action);
    this.picks.doubtful = button;
    this.#announcer.announce(button.warning);
  }

  /** @param {number} place @param {boolean} repeat the second half of a double tap */
  tapCard(place, repeat) {
    const [{ hand, prompt }, { picks }] = [this.state, this];
    const { action, why, key } = hand[place];
    const lifted = picks.lifted.includes(place);
    if (this.busy || picks.doubtful || this.aids.questioned) return;
    if (prompt.selection) return this.#toggle(place, prompt.selection.size);
    if (repeat && !lifted) return;
    if (!action) return this.#remark(why || (prompt.text && `${prompt.text}.`));
    this.playedKey = key;
    if (lifted || !this.settings.confirmCards) return this.act(action);
    picks.lifted = [place];
    this.#remark(words.tapAgain);
  }

  /** Sends the lifted cards. */
  confirm() {
    return this.act([this.state.prompt.selection?.kind, ...this.#liftedCards].join(" "));
  }

  /** A card that has been dragged to the trick needs no second tap. @param {string} key */
  dropCard(key) {
    const action = this.state.hand.find((held) => held.key === key)?.action;
    if (!action || this.busy || this.picks.doubtful || this.aids.questioned) return;
    this.playedKey = key;
    return this.act(action);
  }

  /** @param {string | null} typed on the keypad, or null to close it */
  type(typed) {
    this.aids.close();
    this.picks.typed = typed;
  }

  /** The bid on the keypad, if it is one that can be made. */
  get typedBid() {
    return this.state.prompt.bids.find(({ label }) => label === this.picks.typed);
  }

  /** By action. @returns {Record<string, string>} */
  get estimates() {
    const { state, aids, settings } = this;
    const isWanted =
      settings.estimates && state.about.kind !== "lesson" && state.hand.some(({ action }) => action);
    return (isWanted && aids.hint?.estimates) || {};
  }

  /** @param {boolean} [ready] whether to pick its cards, ready to be sent */
  async askHint(ready = true) {
    const hint = await this.aids.askHint();
    if (!hint) return;
    const [{ prompt, hand }, { picks }] = [this.state, this];
    if (ready) this.type(null); // the keypad or a panel would hide it, but stays unless it was asked for
    Object.assign(picks, { remark: "", doubtful: null });
    this.#announcer.announce(hint.reason);
    if (ready && prompt.selection) this.#lift(placesOf(hand, hint.cards));
  }

  /** @param {string} remark */
  #remark(remark) {
    this.picks.remark = remark;
    this.#announcer.announce(remark);
  }

  /** @param {number} place @param {number} size */
  #toggle(place, size) {
    const { lifted } = this.picks;
    if (lifted.includes(place)) this.#lift(lifted.filter((each) => each !== place));
    else if (lifted.length < size) this.#lift([...lifted, place]);
    else this.#remark(say(words.enoughChosen, { size }));
  }

  /** @param {number[]} lifted */
  #lift(lifted) {
    Object.assign(this.picks, { lifted, remark: "" });
    this.#preview();
  }

  get #liftedCards() {
    return this.picks.lifted.map((place) => this.state.hand[place].card);
  }

  async #preview() {
    const { lifted } = this.picks;
    const meldLeft = await this.position.ask("preview", { cards: this.#liftedCards });
    if (!meldLeft || lifted !== this.picks.lifted) return;
    this.picks.meldLeft = meldLeft;
    if (lifted.length) this.#announcer.announce(spokenChoice(lifted.length, this.state.prompt, meldLeft));
  }
}
