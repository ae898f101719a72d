// The rules that Play would start, and the named rulesets that the person keeps.
import { presets } from "../built.js";
import { hash } from "../storage/identity.js";
import { KeptRules } from "../storage/kept-rules.js";
import { FROM_A_LINK } from "../storage/settings.js";

/** @import { App } from "../app.js" */
/** @import { Editor, RulesSummary } from "../line/protocol.js" */

export const DAILY = "Deal of the day";

export class Rulebook {
  /** Rules as text, or a whole link until the engine has read it. */
  text = presets[0].name;
  name = "";
  seed = "";
  /** @type {RulesSummary | null} */
  summary = null;
  /** What was wrong with the link. @type {string[]} */
  problems = [];
  /** It came from a link or the page, so its details are shown even if it is known here. */
  offered = false;
  /** The link that it came from, as it was given. */
  link = "";
  /** Its seed is one that the person has shared. */
  shared = false;
  /** It has been named or changed in the editor. */
  edited = false;
  /** What was typed in the editor and cannot be, by option. @type {Map<string, {typed: string | string[], why: string}>} */
  refusals = new Map();
  /** The kept ruleset that it started as. */
  origin = "";
  /** @type {Editor | null} */
  editor = null;
  /** Settles once the engine has read the latest choice. @type {Promise<unknown>} */
  settled = Promise.resolve();
  #choices = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.kept = new KeptRules(app.store);
  }

  get title() {
    const preset = (this.summary ?? presets.find(({ name }) => name === this.text))?.title ?? "";
    return this.name || (this.summary?.differences.length ? `${preset}, house rules` : preset);
  }

  get isKept() {
    return this.kept.called(this.name)?.rules === this.text;
  }

  get isPreset() {
    return !this.name && presets.some(({ name }) => name === this.text);
  }

  refresh() {
    this.kept.refresh();
  }

  /** The person's own pick from the menu. @param {string} text @param {string} [name] */
  pick(text, name = "") {
    this.app.preferences.remember({ lastRules: text, lastName: name });
    this.shareDeals("");
    return this.choose({ text, name, offered: false, origin: name, link: "" });
  }

  /** @param {string} link */
  follow(link) {
    this.app.showMenu(true);
    this.choose({ text: link, name: "", seed: "", offered: true, origin: "", link, shared: false });
    this.recallDeals();
    return this.settled;
  }

  get #dealsKey() {
    return `deals:${hash(`${this.app.saves.place} ${this.link}`)}`;
  }

  /** The person's next game here has these deals, even after a reload. @param {string} seed or "" for any */
  shareDeals(seed) {
    const { app, text, name } = this;
    Object.assign(this, { seed, shared: Boolean(seed) });
    if (seed) app.store.write(this.#dealsKey, { ...app.preferences.overrides, text, name, seed });
    else app.store.remove(this.#dealsKey);
  }

  recallDeals() {
    const { text, name, seed, ...rest } = this.app.store.read(this.#dealsKey) ?? {};
    if (!seed) return;
    this.choose({ text, name, seed, shared: true });
    // They stand in for the link, so they bring its level and speed too.
    for (const key of FROM_A_LINK) if (key in rest) this.app.preferences.override(key, String(rest[key]));
  }

  /** @param {Partial<Pick<Rulebook, "text" | "name" | "seed" | "offered" | "origin" | "link" | "shared">>} choice */
  choose(choice) {
    Object.assign(this, choice, "text" in choice && { summary: null, problems: [], edited: false });
    this.#choices += 1;
    this.app.complain("");
    this.settled = this.read();
    return this.settled;
  }

  async read() {
    const { app, text, name, seed } = this;
    const choice = this.#choices;
    const answer = app.status === "ready" && (await app.guard(app.ask("rules", { text, name, seed })));
    if (!answer || choice !== this.#choices) return;
    Object.assign(this, {
      summary: answer,
      text: answer.text,
      name: answer.name ?? "",
      seed: answer.seed ?? "",
    });
    this.problems = [...new Set([...this.problems, ...answer.problems])];
    for (const key of FROM_A_LINK) if (answer[key]) app.preferences.override(key, answer[key]);
    app.draw();
  }

  /** Changes are made one after another, each on the last one's result.
   * @param {{text?: string, key?: string, typed?: string | string[] | null}} [change] */
  edit(change = {}) {
    const { app } = this;
    this.settled = this.settled.then(async () => {
      const { key = "", typed } = change;
      if (key) this.refusals.delete(key);
      else this.refusals.clear();
      const refused = (/** @type {string} */ why) => this.refusals.set(key, { typed: typed ?? "", why });
      const editor = await app.guard(app.ask("edit", { text: this.text, ...change }), refused);
      if (editor) Object.assign(this, { editor, summary: editor, text: editor.text, problems: [] });
      this.edited ||= Boolean(key);
      app.complain("");
    });
    return this.settled;
  }

  /** Whether the editor is open on a value that cannot be. If so, it says what. */
  async #isStuck() {
    await this.settled;
    const [refusal] = this.app.dialog ? this.refusals.values() : [];
    if (refusal) this.app.complain(`Change this first. ${refusal.why}`);
    return Boolean(refusal);
  }

  /** Starts a game. Rules that the person has just named are kept first. */
  async play() {
    if (this.app.dialog && (await this.#isStuck())) return;
    if (this.edited && this.name.trim() && !this.isKept) return this.keep("", () => this.app.start());
    return this.app.start();
  }

  /** Keeps the chosen rules under their name, asking before it replaces others.
   * @param {string} [renaming] a ruleset that gives way to this one @param {() => unknown} [then] */
  async keep(renaming = "", then) {
    if (await this.#isStuck()) return;
    const { app, kept } = this;
    kept.refresh();
    const name = this.name.trim() || `My ${this.summary?.title}`;
    const add = () => {
      const keptAs = kept.add(name, this.text).name;
      if (renaming && renaming !== keptAs) kept.remove(renaming);
      app.open(null);
      app.preferences.remember({ lastRules: this.text, lastName: keptAs });
      this.edited = false;
      this.choose({ name: keptAs, origin: keptAs, offered: false });
      if (then) return then();
      if (app.store.unsaved) app.complain(`“${keptAs}” is in the list, but only until this page closes.`);
      else app.report(`“${keptAs}” is kept, in the list of games.`);
    };
    if ([undefined, this.text].includes(kept.called(name)?.rules)) return add();
    const replace = () => {
      kept.remove(name);
      add();
    };
    app.confirm(`You already have different rules called “${name}”.`, [
      ["Keep both", add],
      ["Replace them", replace],
    ]);
  }
}
