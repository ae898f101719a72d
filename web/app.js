// Everything behind one <pinochle-table>: the engine, the settings, and which screen is showing.
import { render } from "lit-html";
import { presets } from "./built.js";
import { Engine, Fault, Refusal } from "./engine.js";
import { Flow } from "./flow.js";
import { keepFocus } from "./focus.js";
import { glide, PACES, snapshot } from "./motion.js";
import { completeSettings, settingValue } from "./settings.js";
import { sound } from "./sound.js";
import { screen } from "./views/screen.js";

/** @import { RulesSummary, State } from "./state.js" */
/** @import { Dialog } from "./views/screen.js" */

export class App {
  engine = new Engine();
  /** @type {"loading" | "ready" | "error"} */
  status = "loading";
  progress = 0;
  /** @type {Fault | null} */
  fault = null;
  /** @type {Flow | null} */
  flow = null;
  inMenu = true;
  /** Play was pressed while the engine was still loading. */
  starting = false;
  /** The rules that Play would start. */
  rules = presets[0].name;
  /** @type {RulesSummary | null} */
  rulesSummary = null;
  /** @type {string | null} */
  seed = null;
  /** @type {Dialog | null} */
  dialog = null;
  problem = "";
  /** @type {{id: number, text: string}[]} */
  announcements = [];
  size = { width: 0, height: 0 };
  settings = completeSettings({});
  /** @type {Promise<void> | undefined} */
  #loading;

  /** @param {HTMLElement} element @param {ShadowRoot} root */
  constructor(element, root) {
    this.element = element;
    this.root = root;
  }

  get pace() {
    return PACES[/** @type {keyof typeof PACES} */ (this.settings.speed)];
  }

  get flight() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : this.pace.flight;
  }

  /** @param {Flow} flow */
  isPlaying(flow) {
    return flow === this.flow && !this.inMenu && !this.dialog && this.status === "ready";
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
        if (progress - this.progress < 0.02) return;
        this.progress = progress;
        this.draw();
      });
      this.status = "ready";
      await this.choose(this.rules);
      this.emit("pinochle-ready");
    } catch (error) {
      this.fail(error);
    }
  }

  retry() {
    this.#loading = undefined;
    return this.load();
  }

  /** @param {unknown} error */
  fail(error) {
    if (!(error instanceof Fault)) throw error;
    Object.assign(this, { status: "error", fault: error, starting: false, inMenu: true, flow: null });
    this.draw();
  }

  /** @param {string} name @param {object} [fields] */
  ask(name, fields = {}) {
    return this.engine.ask(name, { settings: this.settings, ...fields });
  }

  /** Waits for some work, and deals with its going wrong.
   * @template T @param {Promise<T>} work @param {(why: string) => void} [refused] */
  async guard(work, refused = (why) => this.complain(why)) {
    try {
      return await work;
    } catch (error) {
      if (error instanceof Refusal) refused(error.message);
      else this.fail(error);
    }
  }

  /** @param {string} problem */
  complain(problem) {
    this.problem = problem;
    this.draw();
  }

  /** @param {string} rules */
  async choose(rules) {
    Object.assign(this, { rules, rulesSummary: null, problem: "" });
    if (this.status === "ready") {
      const summary = await this.guard(this.ask("rules", { text: rules }));
      if (rules === this.rules) this.rulesSummary = summary ?? null;
    }
    this.draw();
  }

  /** @param {string} [rules] */
  async start(rules = this.rules) {
    if (this.starting) return;
    this.starting = true;
    this.draw();
    await this.load();
    const ready = this.status === "ready";
    const state = ready && (await this.guard(this.ask("start", { rules, seed: this.seed })));
    this.starting = false;
    if (!state) return this.draw();
    Object.assign(this, { flow: new Flow(this, state), inMenu: false, dialog: null, seed: null });
    this.flow?.show(state);
  }

  /** @param {boolean} inMenu */
  showMenu(inMenu) {
    this.inMenu = inMenu;
    this.open(null);
  }

  /** The game waits while a dialog is open. @param {Dialog | null} dialog */
  open(dialog) {
    this.dialog = dialog;
    this.draw();
    this.flow?.proceed();
  }

  /** @param {string} key @param {unknown} value */
  async set(key, value) {
    this.settings = { ...this.settings, [key]: settingValue(key, value) ?? this.settings[key] };
    this.draw();
    const { flow } = this;
    const state = flow && (await this.guard(this.ask("look")));
    if (state && flow === this.flow && !flow?.busy) flow?.show(state, false);
  }

  /** The game has moved from one state to the next. @param {State} state @param {State} before */
  shown(state, before) {
    const moved = state.position !== before.position;
    const yours = state.waiting === "you";
    if (moved)
      this.announce([state.news, state.summary?.title, yours && state.prompt.text].filter(Boolean).join(" "));
    this.draw(moved && state.waiting !== "computer");
    if (!moved) return;
    if (this.settings.sound) {
      sound(state.finish?.won ? "win" : state.summary ? "score" : yours ? "turn" : "card");
    }
    const { scores, winners } = state;
    if (state.pad.lines.length > before.pad.lines.length) {
      this.emit("pinochle-hand", { hand: state.pad.lines.length, scores });
      if (state.finish) this.emit("pinochle-game-over", { scores, winners });
    }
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
    const before = flight ? snapshot(root) : null;
    const restoreFocus = keepFocus(root);
    render(screen(this), root);
    const dialog = root.querySelector("dialog");
    if (dialog && this.dialog && !dialog.open) dialog.showModal();
    if (dialog?.open && !this.dialog) dialog.close();
    const playing = flow && !this.inMenu && this.status === "ready";
    const phase = playing ? flow.state.phase : this.status === "ready" ? "menu" : this.status;
    if (this.element.dataset.phase !== phase) this.element.dataset.phase = phase;
    restoreFocus(newDecision);
    if (before) glide(root, before, flight);
  }
}
