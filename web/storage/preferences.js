// The settings in force: those that the person stored, under those that a link or the page gave.
import { observed } from "../browser/reactive.js";
import { starting } from "../words/english.js";
import { say } from "../words/say.js";
import { completeSettings, settingValue, valuesOf } from "./settings.js";

/** @import { Notices } from "../shell/notices.js" */
/** @import { Store } from "./store.js" */

export class Preferences {
  values = completeSettings({});
  /** @type {Record<string, unknown>} */
  stored = {};
  /** For this visit only. @type {Record<string, unknown>} */
  overrides = {};
  #store;
  #notices;

  /** @param {Store} store @param {Notices} notices */
  constructor(store, notices) {
    this.#store = store;
    this.#notices = notices;
    observed(this);
  }

  refresh() {
    this.stored = this.#store.read("settings") ?? {};
    const values = completeSettings({ ...this.stored, ...this.overrides });
    if (Object.keys(values).some((key) => values[key] !== this.values[key])) this.values = values;
  }

  /** Reads before it writes, so that another tab's changes stay. @param {Record<string, unknown>} changes */
  remember(changes) {
    this.replace({ ...this.#store.read("settings"), ...changes });
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    delete this.overrides[key];
    this.remember({ [key]: value });
  }

  /** @param {string} key @param {string | null} text */
  override(key, text) {
    const value = settingValue(key, text);
    if (value === undefined) delete this.overrides[key];
    else this.overrides[key] = value;
    if (value === undefined && text) {
      const values = valuesOf(key).join(", ");
      this.#notices.post(key, say(starting.badSetting, { key, text: text.slice(0, 20), values }));
    }
    this.refresh();
  }

  /** @param {Record<string, unknown>} settings in place of all those stored */
  replace(settings) {
    this.#store.write("settings", settings);
    this.refresh();
  }

  reset() {
    this.overrides = {};
    this.#store.remove("settings");
    this.refresh();
  }
}
