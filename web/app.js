// Everything behind one <pinochle-table>: its engine, its game, and which screen is showing.
import { render } from "lit-html";
import { recordVersion, version } from "./built.js";
import { Engine, Fault, Refusal } from "./engine.js";
import { randomId } from "./files.js";
import { Flow } from "./flow.js";
import { keepFocus } from "./focus.js";
import { glide, PACES, snapshot } from "./motion.js";
import { Notices } from "./notices.js";
import { Preferences } from "./preferences.js";
import { Rulebook } from "./rulebook.js";
import { Saves } from "./saves.js";
import { parse, Store } from "./store.js";
import { faultDialog, questionDialog } from "./views/questions.js";
import { screen } from "./views/screen.js";

/** @import { Saved } from "./saves.js" */
/** @import { Dialog } from "./views/screen.js" */

export class App {
  engine = Engine.take((fault) => this.fail(fault));
  notices = new Notices(this);
  store = new Store((trouble, text) => this.notices.aboutStorage(trouble, text));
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
    this.refresh();
    const { lastRules: text, lastName: name } = this.preferences.stored;
    const known = !name || this.rulebook.kept.some((each) => each.name === name);
    if (known && typeof text === "string") Object.assign(this.rulebook, { text, name, origin: name });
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
    this.faultReport = JSON.stringify({ ...JSON.parse(save?.record ?? "{}"), fault: report }, null, 1);
    const position = flow?.state.position ?? "menu";
    const again = position === this.#failedAt;
    this.#failedAt = again ? "" : position;
    if (again) return this.#giveUp(new Fault("It stopped twice at the same move. Your game is saved."));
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
    this.message = { text, good: true };
    this.announce(text);
    this.draw();
  }

  /** Starts a game: by the chosen rules, unless others are given.
   * @param {{rules?: string, seed?: string, name?: string}} [game] */
  async start(game = {}) {
    const { rulebook } = this;
    const fields = () => {
      const { name, ...rest } = game.rules ? game : { rules: rulebook.text, seed: rulebook.seed, ...game };
      return { ...rest, name: name ?? (game.rules ? "" : rulebook.name) };
    };
    if ((await this.sit("start", fields)) && !game.rules) rulebook.seed = "";
  }

  /** @param {Saved & {key: string}} saved */
  resume({ key, save }) {
    if (this.status === "error") this.retry();
    if (key === this.flow?.key) return this.showMenu(false);
    return this.sit("open", { save: this.store.read(key)?.save ?? save }, key);
  }

  /** Brings a game to the table. @param {string} request @param {object | (() => object)} fields
   * @param {string} [savedAs] */
  async sit(request, fields, savedAs) {
    if (this.starting) return false;
    this.starting = true;
    this.complain("");
    await this.load();
    await this.rulebook.settled;
    const refused = (/** @type {string} */ why) => {
      if (!savedAs) return this.complain(why);
      this.store.setAside(
        savedAs,
        parse(this.store.read(savedAs)?.save.record)?.version > recordVersion ? "newer" : "damaged",
      );
      this.saves.refresh();
    };
    const asked = typeof fields === "function" ? fields() : fields;
    const state = this.status === "ready" && (await this.guard(this.ask(request, asked), refused));
    this.starting = false;
    if (state) {
      const flow = new Flow(this, state, savedAs ?? `game:${randomId()}`);
      this.saves.switchTo(flow.key, request === "start");
      Object.assign(this, { flow, inMenu: false, dialog: null });
      if (!savedAs) this.saves.save(flow);
      flow.show(state);
    } else this.draw();
    return Boolean(state);
  }

  /** @param {boolean} inMenu */
  showMenu(inMenu) {
    this.inMenu = inMenu;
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
    if (before) glide(root, before, flight);
  }
}
