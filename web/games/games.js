// Which game is on the table: starting one, taking one up again, and keeping it saved.
import { keepStorage } from "../browser/device.js";
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { Play } from "../table/play.js";
import { storage as storageWords, games as words } from "../words/english.js";
import { say } from "../words/say.js";
import { Backlog } from "./backlog.js";

/** @import { Line, News } from "../line/line.js" */
/** @import { Requests, Save, Saving, State } from "../line/protocol.js" */
/** @import { Company } from "../setup/company.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Announcer } from "../shell/announcer.js" */
/** @import { Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Notices } from "../shell/notices.js" */
/** @import { Listed, Saved } from "../storage/shapes.js" */
/** @import { Storage } from "../storage/storage.js" */
/** @typedef {{key?: string, stored?: string | null, isNew: boolean, more?: Partial<Saved>}} Arrival */
/** @typedef {"start" | "open" | "lesson" | "practise" | "deal" | "reopen_table"} Sitting */
/** A game may belong to a table for several devices.
 * @typedef {object} WithFamily
 * @property {() => void} leave
 * @property {(save: Save) => Promise<boolean> | undefined} resume nothing, for a game that has no table
 * @property {(link: string) => boolean} follow whether it was an invitation, or anything else but rules */

const SITTING = ["start", "open", "lesson", "practise", "deal", "reopen_table"];

export class Games {
  /** @type {Play | null} */
  play = null;
  /** Of that game, with every card. It is for storage, files and links. @type {Save | null} */
  save = null;
  inMenu = true;
  /** A game has been asked for, and waits for the engine. */
  starting = false;
  /** @type {Arrival | null} */
  #arrival = null;
  #backlog;
  #parts;

  /** @param {{engine: Engine, dialogs: Dialogs, notices: Notices, announcer: Announcer, storage: Storage,
   *   rulebook: Rulebook, company: Company, tables: WithFamily, root: ParentNode,
   *   onMove: (state: State, before: State) => void}} parts */
  constructor(parts) {
    this.#parts = parts;
    observed(this);
    this.#backlog = new Backlog(() => {
      const { play } = this;
      return Boolean(play?.sweep.showing && play.isApart && play.state.waiting === "others");
    });
  }

  /** The game that is being looked at. */
  get atTable() {
    return this.inMenu ? null : this.play;
  }

  get isBetweenHands() {
    const state = this.atTable?.state;
    return !state || state.pause === "score" || Boolean(state.finish);
  }

  /** @param {News} news */
  hear({ state, saving, request }) {
    const sat = request && SITTING.includes(request);
    if (sat && this.#arrival && state && saving) return this.#arrive(this.#arrival, state, saving);
    const { play } = this;
    if (!play) return;
    if (saving && JSON.stringify(saving.save) !== JSON.stringify(this.save)) this.#keep(saving);
    if (request === "act") this.#parts.notices.dismiss("arrival");
    if (state) this.#backlog.add(() => this.#show(play, state, Boolean(sat)));
  }

  /** A game that another device runs. @param {State} state @param {Line} line @param {Save | null} save once it is over */
  watch(state, line, save) {
    const { play } = this;
    this.save = save;
    if (play) this.#backlog.add(() => this.#show(play, state, false));
    else this.#bringToTable(state, line);
  }

  /** @param {Play} play @param {State} state @param {boolean} reopened */
  #show(play, state, reopened) {
    const [{ dialogs, onMove }, before] = [this.#parts, play.state];
    if (before.seat && !state.seat && dialogs.current?.personal) dialogs.close();
    play.show(state, reopened || state.revision !== before.revision);
    if (!reopened) onMove(state, before);
  }

  /** @param {State} state @param {Line} line */
  #bringToTable(state, line) {
    const { root, announcer, dialogs, storage } = this.#parts;
    this.#backlog.clear();
    this.play = new Play(state, { line, root, announcer, preferences: storage.preferences });
    Object.assign(this, { inMenu: false, starting: false });
    dialogs.close();
  }

  /** Takes the game off the table. It stays saved. */
  clear() {
    if (this.atTable) this.#parts.dialogs.close();
    this.#backlog.clear();
    this.#parts.storage.saves.key = "";
    Object.assign(this, { play: null, save: null, inMenu: true });
  }

  /** @param {Arrival} arrival @param {State} state @param {Saving} saving */
  #arrive(arrival, state, saving) {
    const { notices, storage } = this.#parts;
    storage.saves.switchTo(arrival);
    for (const id of ["tabs", "arrival"]) notices.dismiss(id);
    if (arrival.isNew && !saving.daily && storage.tallies.knows(saving.save))
      notices.post("arrival", words.playedBefore);
    this.#keep(saving, arrival.more);
    this.#bringToTable(state, this.#line);
  }

  /** A game takes no move while another is on its way to replace it. @returns {Line} */
  get #line() {
    const { engine } = this.#parts;
    return { ask: engine.ask, isReady: () => engine.isReady && !this.starting };
  }

  /** @param {Saving} saving @param {Partial<Saved>} [more] */
  #keep(saving, more) {
    const { notices, storage } = this.#parts;
    if (saving.begun && this.play) keepStorage();
    this.save = saving.save;
    if (saving.daily) storage.dailies.keep(saving.daily, saving.over);
    const meeting = storage.saves.keep(saving, more);
    const ahead = meeting?.ahead;
    if (ahead)
      notices.post("tabs", storageWords.ahead, { offer: [storageWords.catchUp, () => this.resume(ahead)] });
    else if (meeting?.parted) notices.post("tabs", storageWords.parted);
    else if (meeting) notices.dismiss("tabs");
  }

  /** Brings a game to the table.
   * @template {Sitting} Name @param {Name} request
   * @param {() => Requests[Name]["fields"]} fields read once the engine is ready, since they may change until then
   * @param {Omit<Partial<Arrival>, "stored">} [kept] where it is saved, and what with
   * @returns {Promise<boolean>} whether it opened */
  async sit(request, fields, { key, more, isNew = request === "start" || request === "deal" } = {}) {
    const { engine, dialogs, rulebook, storage } = this.#parts;
    if (this.starting) return false;
    this.starting = true;
    dialogs.tell(null);
    await engine.load();
    await rulebook.settled;
    const refused = (/** @type {string} */ why) => {
      if (key && request === "open") storage.saves.setAside(key);
      dialogs.complain(key ? say(storageWords.cannotOpen, { why }) : why);
    };
    // Another tab may play on while this one opens it, so the text is noted first.
    this.#arrival = { key, more, stored: key && storage.store.text(key), isNew };
    const answer = engine.isReady ? await attempt(engine.ask(request, fields()), refused) : undefined;
    this.#arrival = null;
    this.starting = false;
    return answer !== undefined;
  }

  /** @param {() => Omit<Requests["start"]["fields"], "competitive">} game @param {Partial<Saved>} [more] */
  #start(game, more) {
    const { preferences } = this.#parts.storage;
    return this.sit("start", () => ({ ...game(), competitive: Boolean(preferences.values.competitive) }), {
      more,
    });
  }

  /** By the chosen rules, for the chosen people. */
  async start() {
    const { rulebook, company } = this.#parts;
    const game = () => {
      const { text: rules, seed, name, seats } = rulebook;
      return { rules, seed, name, people: company.at(seats) };
    };
    if (await this.#start(game, { link: rulebook.link })) rulebook.shareDeals("");
  }

  /** The same again, or a full game after a single hand. */
  playAgain() {
    const about = this.play?.state.about;
    if (about?.kind !== "game") return this.start();
    const people = about.people.filter(({ here }) => here);
    return this.#start(() => ({ rules: about.rules, name: about.name, people }));
  }

  lesson() {
    return this.sit("lesson", () => ({}));
  }

  /** The hand under review. A copy of a copy still leads back to the real game. @param {number} step */
  practise(step) {
    const { saves, store } = this.#parts.storage;
    const from = this.save?.kind === "copy" ? store.read(saves.key)?.from : saves.key;
    return this.sit("practise", () => ({ step }), { more: { from } });
  }

  /** @param {Listed} saved */
  async resume({ key, save }) {
    const { engine, storage, tables } = this.#parts;
    if (engine.status === "error") engine.retry();
    const atItsTable = tables.resume(save);
    if (atItsTable) return atItsTable;
    const latest = () => {
      const kept = storage.store.read(key);
      return { save: kept?.save ?? save, bookmark: kept?.bookmark };
    };
    if (!storage.saves.isCurrent(key)) return this.sit("open", latest, { key });
    this.showMenu(false);
    return true;
  }

  /** For an engine that has just started again. */
  async reopen() {
    const [{ engine }, { save }] = [this.#parts, this];
    if (!save) return;
    await engine.ask("open", { save });
    await engine.ask("attend", { present: !this.inMenu });
  }

  /** The person's own game, if one waits behind a practice copy, a lesson or the daily deal. */
  get own() {
    const { saves } = this.#parts.storage;
    return saves.behind(saves.key);
  }

  /** The ways on from a finished game. */
  get exits() {
    return {
      toMenu: () => this.showMenu(true),
      playAgain: () => this.playAgain(),
      goBack: () => this.goBack(),
      hasOwnGame: Boolean(this.play?.state.finish && this.own),
    };
  }

  goBack() {
    this.#parts.storage.saves.refresh();
    return this.own ? this.resume(this.own) : this.showMenu(true);
  }

  /** @param {boolean} inMenu */
  showMenu(inMenu) {
    const { engine, dialogs, notices, storage, tables } = this.#parts;
    if (inMenu) tables.leave();
    this.inMenu = inMenu;
    if (this.play && engine.isUp) attempt(engine.ask("attend", { present: !inMenu }));
    if (inMenu) {
      notices.dismiss("arrival");
      storage.warnIfUnsaved(); // the page may be closed next
    }
    storage.saves.refresh();
    dialogs.close();
  }

  /** @param {string} link */
  follow(link) {
    this.showMenu(true);
    if (!this.#parts.tables.follow(link)) this.#parts.rulebook.follow(link);
  }

  /** @param {string[]} keys */
  remove(...keys) {
    const { saves } = this.#parts.storage;
    saves.remove(...keys);
    if (!saves.key) Object.assign(this, { play: null, save: null });
  }
}
