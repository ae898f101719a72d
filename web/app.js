// Everything behind one <pinochle-table>: its engine, its game, and which screen is showing.
import { render } from "lit-html";
import { Screen } from "./browser/device.js";
import { randomId } from "./browser/files.js";
import { keepFocus } from "./browser/focus.js";
import { Shield } from "./browser/shield.js";
import { version } from "./built.js";
import { Engine, Fault, Refusal } from "./line/worker-line.js";
import { faultDialog, questionDialog } from "./screens/questions.js";
import { screen } from "./screens/screen.js";
import { Rulebook } from "./setup/rulebook.js";
import { Notices } from "./shell/notices.js";
import { Restoring } from "./storage/backup.js";
import { Preferences } from "./storage/preferences.js";
import { Saves } from "./storage/saves.js";
import { seal } from "./storage/seal.js";
import { sift } from "./storage/shapes.js";
import { Store } from "./storage/store.js";
import { Tallies } from "./storage/tallies.js";
import { glide, PACES, snapshot } from "./table/motion.js";
import { Flow } from "./table/play.js";
import { wakeSound } from "./table/sound.js";

/** @import { Listed, Saved } from "./storage/saves.js" */
/** @import { Dialog } from "./screens/screen.js" */

export class App {
  engine = new Engine((fault) => this.fail(fault));
  notices = new Notices(this);
  /** @type {Store} */
  store = new Store({
    onSaving: (trouble) => this.notices.aboutStorage(trouble),
    onSetAside: (trouble, lost, text) => this.notices.aboutSetAside(trouble, lost, text),
    onOvertaken: (key, text) => {
      const { data } = sift(key, text);
      this.saves.refresh();
      if (data) new Restoring(this).add(key, data);
    },
  });
  tallies = new Tallies(this.store);
  screen = new Screen();
  preferences = new Preferences(this);
  rulebook = new Rulebook(this);
  saves = new Saves(this);
  /** @type {"loading" | "ready" | "error"} */
  status = "loading";
  progress = 0;
  /** @type {Fault | null} */
  fault = null;
  /** What a developer needs to reproduce the last fault. */
  faultReport = "";
  /** @type {Flow | null} */
  flow = null;
  inMenu = true;
  /** A game has been asked for, and waits for the engine. */
  starting = false;
  /** @type {Dialog | null} */
  dialog = null;
  /** @type {{text: string, good: boolean, offer?: [label: string, act: () => unknown]}} */
  message = { text: "", good: false };
  /** @type {{id: number, text: string}[]} */
  announcements = [];
  size = { width: 0, height: 0 };
  /** Set only on the site's own page. @type {{offline: boolean} | null} */
  site = null;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** Where the engine last failed. */
  #failedAt = "";
  #everReady = false;

  /** @param {HTMLElement} element @param {ShadowRoot} root */
  constructor(element, root) {
    this.element = element;
    this.root = root;
    this.shield = new Shield(root, () => this.#scene);
    root.addEventListener("click", ({ isTrusted }) => isTrusted && this.settings.sound && wakeSound(), true);
    this.refresh();
    const { lastRules: text, lastName: name = "" } = this.preferences.stored;
    const known = !name || this.rulebook.kept.called(String(name));
    if (known && typeof text === "string") Object.assign(this.rulebook, { text, name, origin: name });
  }

  /** If any of this changes, another control may be where one has just been tapped. */
  get #scene() {
    const { flow, inMenu, dialog, notices } = this;
    const table = [
      flow?.state.position,
      flow?.doubtful,
      flow?.aids.questioned,
      flow?.aids.panel,
      flow?.gathered,
    ];
    return [inMenu, dialog, notices.current?.[0], ...table.map((each) => !inMenu && !dialog && each)];
  }

  get settings() {
    return this.preferences.values;
  }

  get pace() {
    return PACES[/** @type {keyof typeof PACES} */ (this.settings.speed)];
  }

  get flight() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : this.pace.flight;
  }

  /** @param {Flow} flow */
  isPlaying(flow) {
    return flow === this.flow && !this.inMenu && !this.dialog && !this.starting && this.status === "ready";
  }

  /** Reads again what is stored, which another tab or a file may have changed. */
  refresh() {
    for (const part of [this.preferences, this.rulebook, this.saves]) part.refresh();
  }

  load() {
    this.#loading ??= this.#load();
    return this.#loading;
  }

  async #load() {
    Object.assign(this, { status: "loading", progress: 0, fault: null });
    this.draw();
    try {
      await this.engine.start((progress) => {
        if (progress - this.progress < 0.1) return;
        this.progress = progress;
        this.draw();
      });
      const { flow } = this;
      const state = flow && (await this.ask("open", { save: flow.state.save }));
      this.status = "ready";
      this.rulebook.settled = this.rulebook.read();
      await this.rulebook.settled;
      if (state) flow?.show(state, false);
      if (!this.#everReady) this.emit("pinochle-ready");
      this.#everReady = true;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (!error.intended) this.#giveUp(error);
    }
  }

  /** Frees the worker. The next `load` takes the game up again from its record. */
  unload() {
    this.#loading = undefined;
    this.status = "loading";
    this.flow?.halt();
    this.engine.stop();
    this.screen.letSleep();
  }

  retry() {
    this.unload();
    return this.load();
  }

  /** The worker has died or hung: start another, unless that has been tried at this very move.
   * @param {Fault} fault */
  fail(fault) {
    if (this.status !== "ready") return;
    const { flow, settings } = this;
    const [cause, browser, save] = [fault.detail, navigator.userAgent, flow?.state.save];
    const report = { version, browser, cause, request: fault.request, settings, pause: save?.pause };
    // A record with a note in it, so that it can be opened at a table or replayed.
    const hidden = save?.competitive && !flow?.state.over;
    const game = hidden ? { sealed: seal(save.record) } : JSON.parse(save?.record ?? "{}");
    if (hidden) report.request = ""; // it may hold the record too
    this.faultReport = JSON.stringify({ ...game, fault: report }, null, 1);
    const position = flow?.state.position ?? "menu";
    const again = position === this.#failedAt;
    this.#failedAt = again ? "" : position;
    const saved = this.store.unsaved ? "" : " Your game is saved.";
    if (again) return this.#giveUp(new Fault(`It stopped twice at the same move.${saved}`));
    this.notices.post("fault", "The game stopped, and has been restarted where it was.", {
      offer: ["Report", () => this.open(faultDialog)],
    });
    this.retry();
  }

  /** @param {Fault} fault */
  #giveUp(fault) {
    Object.assign(this, { status: "error", fault, starting: false });
    this.showMenu(true);
  }

  /** @param {string} name @param {object} [fields] */
  ask(name, fields = {}) {
    return this.engine.ask(name, { settings: this.settings, ...fields });
  }

  /** Waits for some work. It has no result if it is refused, or if the engine stops.
   * @template T @param {Promise<T>} work @param {(why: string) => void} [refused] */
  async guard(work, refused = (why) => this.complain(why)) {
    try {
      return await work;
    } catch (error) {
      if (error instanceof Refusal) refused(error.message);
      else if (!(error instanceof Fault)) throw error;
    }
  }

  /** @param {string} text */
  complain(text) {
    this.message = { text, good: false };
    this.draw();
  }

  /** @param {string} text */
  report(text) {
    this.tell({ text, good: true });
  }

  /** @param {App["message"]} message */
  tell(message) {
    this.message = message;
    if (message.good) this.announce(message.text); // the other kind is an alert
    this.draw();
  }

  /** Starts a game: by the chosen rules, unless others are given.
   * @param {{rules: string, name: string, seed?: string}} [game] */
  async start(game) {
    const { rulebook } = this;
    const fields = () => game ?? { rules: rulebook.text, seed: rulebook.seed, name: rulebook.name };
    const flow = await this.sit("start", { fields, more: game ? {} : { link: rulebook.link } });
    if (!flow) return;
    if (!game) rulebook.shareDeals("");
    if (this.tallies.knows(flow.state.save))
      this.notices.post(
        "arrival",
        "You have played these cards before. Only the first time counts in your statistics.",
      );
  }

  /** @param {Listed} saved */
  async resume({ key, save }) {
    if (this.status === "error") this.retry();
    const fields = () => ({ save: this.store.read(key)?.save ?? save });
    if (!this.saves.isCurrent(key)) return this.sit("open", { fields, savedAs: key });
    this.showMenu(false);
    return this.flow;
  }

  /** Leaves a practice copy, a lesson or the daily deal for the person's own game, or else the menu. */
  goBack() {
    this.saves.refresh();
    const own = this.saves.behind(this.flow?.key);
    return own ? this.resume(own) : this.showMenu(true);
  }

  /** Brings a game to the table.
   * @param {string} request
   * @param {object} [game]
   * @param {() => object} [game.fields] read once the engine is ready, since they may change until then
   * @param {string} [game.savedAs]
   * @param {Partial<Saved>} [game.more] to be saved with it
   * @returns {Promise<Flow | null>} null if it did not open */
  async sit(request, { fields, savedAs, more } = {}) {
    if (this.starting) return null;
    this.starting = true;
    this.complain("");
    await this.load();
    await this.rulebook.settled;
    const asked = fields?.();
    const stored = savedAs ? this.store.text(savedAs) : null; // another tab may play on while this one opens it
    const refused = savedAs ? (/** @type {string} */ why) => this.saves.setAside(savedAs, why) : undefined;
    const state = this.status === "ready" && (await this.guard(this.ask(request, asked), refused));
    this.starting = false;
    if (!state) {
      this.draw();
      return null;
    }
    const flow = new Flow(this, state, savedAs ?? `game:${randomId()}`);
    this.saves.switchTo(stored, request === "start");
    Object.assign(this, { flow, inMenu: false, dialog: null });
    this.notices.dismiss("arrival");
    this.saves.save(flow, more);
    flow.show(state);
    return flow;
  }

  /** @param {boolean} inMenu */
  showMenu(inMenu) {
    this.inMenu = inMenu;
    if (inMenu) {
      this.screen.letSleep();
      this.notices.dismiss("arrival");
      if (this.store.unsaved) this.notices.aboutStorage(this.store.refusal); // the page may be closed next
    }
    this.saves.refresh();
    this.open(null);
  }

  /** The game waits while a dialog is open. @param {Dialog | null} dialog */
  open(dialog) {
    this.dialog = dialog;
    this.complain("");
    this.flow?.proceed();
    if (dialog?.prepare)
      this.load().then(() => this.guard(Promise.resolve(dialog.prepare?.(this))).then(() => this.draw()));
  }

  /** @param {string} question @param {[label: string, act: () => unknown][]} answers */
  confirm(question, answers) {
    this.open(questionDialog(question, answers, this.dialog));
  }

  async settingsChanged() {
    this.draw();
    if (this.status !== "ready") return;
    this.rulebook.settled = this.rulebook.settled.then(() => this.rulebook.read());
    const { flow } = this;
    const state = flow && (await this.guard(this.ask("look")));
    if (state && flow === this.flow && !flow?.busy) flow?.show(state, false);
  }

  /** Tells a screen reader. @param {string} text */
  announce(text) {
    const id = (this.announcements.at(-1)?.id ?? 0) + 1;
    if (text) this.announcements = [...this.announcements.slice(-5), { id, text }];
  }

  /** @param {string} type @param {object} [detail] */
  emit(type, detail = {}) {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  draw(newDecision = false) {
    const { root, flight, flow } = this;
    if (!this.element.isConnected) return;
    const before = flight ? snapshot(root) : null;
    const restoreFocus = keepFocus(root);
    render(screen(this), root);
    const playing = flow && !this.inMenu && this.status === "ready";
    const phase = playing ? flow.state.phase : this.status === "ready" ? "menu" : this.status;
    if (this.element.dataset.phase !== phase) this.element.dataset.phase = phase;
    restoreFocus(newDecision);
    this.shield.check();
    if (before) glide(root, before, flight);
  }
}
