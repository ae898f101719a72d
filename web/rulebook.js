// The rules that Play would start, and the named rulesets that the person keeps.
import { presets } from "./built.js";

/** @import { App } from "./app.js" */
/** @import { Editor, RulesSummary } from "./state.js" */
/** @typedef {{name: string, rules: string}} Ruleset */

export const DAILY = "Deal of the day";
export const LONGEST_NAME = 80;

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
  /** The kept ruleset that it started as. */
  origin = "";
  /** @type {Editor | null} */
  editor = null;
  /** @type {Ruleset[]} */
  kept = [];
  /** Settles once the engine has read the latest choice. @type {Promise<unknown>} */
  settled = Promise.resolve();
  #choices = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  get title() {
    const preset = (this.summary ?? presets.find(({ name }) => name === this.text))?.title ?? "";
    return this.name || (this.summary?.differences.length ? `${preset}, house rules` : preset);
  }

  get isKept() {
    return this.kept.some(({ name, rules }) => name === this.name && rules === this.text);
  }

  get isPreset() {
    return !this.name && presets.some(({ name }) => name === this.text);
  }

  refresh() {
    this.kept = this.app.store.read("rulesets") ?? [];
  }

  /** The person's own pick from the menu. @param {string} text @param {string} [name] */
  pick(text, name = "") {
    this.app.preferences.remember({ lastRules: text, lastName: name });
    return this.choose({ text, name, seed: "", offered: false, origin: name });
  }

  /** @param {string} link */
  follow(link) {
    this.app.showMenu(true);
    return this.choose({ text: link, name: "", seed: "", offered: true, origin: "" });
  }

  /** @param {Partial<Pick<Rulebook, "text" | "name" | "seed" | "offered" | "origin">>} choice */
  choose(choice) {
    Object.assign(this, choice, "text" in choice && { summary: null, problems: [] });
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
    for (const key of ["level", "speed"]) if (answer[key]) app.preferences.override(key, answer[key]);
    app.draw();
  }

  /** Changes are made one after another, each on the last one's result.
   * @param {{text?: string, key?: string, typed?: string | string[] | null}} [change] */
  edit(change = {}) {
    const { app } = this;
    this.settled = this.settled.then(async () => {
      const refused = (/** @type {string} */ why) => {
        if (this.editor) this.editor = { ...this.editor, refusal: { key: change.key, why } };
      };
      const editor = await app.guard(app.ask("edit", { text: this.text, ...change }), refused);
      if (editor) Object.assign(this, { editor, summary: editor, text: editor.text, problems: [] });
      app.complain("");
    });
    return this.settled;
  }

  /** Keeps the chosen rules under their name, asking before it replaces others.
   * @param {string} [renaming] a ruleset that gives way to this one */
  async keep(renaming = "") {
    await this.settled;
    this.refresh();
    const name = this.name.trim() || `My ${this.summary?.title}`;
    const done = (/** @type {string} */ keptAs) => {
      if (renaming && renaming !== keptAs) this.remove(renaming);
      this.app.open(null);
      this.app.preferences.remember({ lastRules: this.text, lastName: keptAs });
      this.choose({ name: keptAs, origin: keptAs, offered: false });
      this.app.report(`“${keptAs}” is kept, in the list of games.`);
    };
    if (!this.kept.some((each) => each.name === name && each.rules !== this.text)) {
      return done(this.keepBeside(name, this.text));
    }
    const replace = () => {
      this.remove(name);
      done(this.keepBeside(name, this.text));
    };
    this.app.confirm(`You already have different rules called “${name}”.`, [
      ["Keep both", () => done(this.keepBeside(name, this.text))],
      ["Replace them", replace],
    ]);
  }

  /** Adds a ruleset, numbering its name if that is taken. @param {string} wanted @param {string} rules */
  keepBeside(wanted, rules) {
    this.refresh();
    let name = wanted;
    for (let n = 2; this.kept.some((each) => each.name === name && each.rules !== rules); n += 1) {
      name = `${[...wanted].slice(0, LONGEST_NAME - 4).join("")} ${n}`;
    }
    if (!this.kept.some((each) => each.name === name)) this.#write([...this.kept, { name, rules }]);
    return name;
  }

  /** @param {string} name */
  remove(name) {
    this.refresh();
    this.#write(this.kept.filter((each) => each.name !== name));
  }

  /** @param {Ruleset[]} rulesets */
  #write(rulesets) {
    this.app.store.write("rulesets", rulesets);
    this.kept = rulesets;
  }
}
