// The settings in force: those that the person stored, under those that a link or the page gave.
import { completeSettings, SETTINGS, settingValue } from "./settings.js";

/** @import { App } from "../app.js" */

export class Preferences {
  values = completeSettings({});
  /** @type {Record<string, unknown>} */
  stored = {};
  /** For this visit only. @type {Record<string, unknown>} */
  overrides = {};

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  refresh() {
    this.stored = this.app.store.read("settings") ?? {};
    this.values = completeSettings({ ...this.stored, ...this.overrides });
  }

  /** Reads before it writes, so that another tab's changes stay. @param {Record<string, unknown>} changes */
  remember(changes) {
    const { store } = this.app;
    store.write("settings", { ...store.read("settings"), ...changes });
    this.refresh();
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    delete this.overrides[key];
    this.remember({ [key]: value });
    return this.app.settingsChanged();
  }

  /** @param {string} key @param {string | null} text */
  override(key, text) {
    const value = settingValue(key, text);
    if (value === undefined) delete this.overrides[key];
    else this.overrides[key] = value;
    if (value === undefined && text) {
      const values = SETTINGS[key].choices?.map(([each]) => each).join(", ");
      this.app.notices.post(
        key,
        `This page sets ${key} to “${text.slice(0, 20)}”, but it must be one of ${values}.`,
      );
    }
    this.refresh();
    return this.app.settingsChanged();
  }

  /** @param {Record<string, unknown>} settings in place of all those stored */
  replace(settings) {
    this.app.store.write("settings", settings);
    this.refresh();
    return this.app.settingsChanged();
  }

  reset() {
    this.overrides = {};
    this.app.store.remove("settings");
    this.refresh();
    return this.app.settingsChanged();
  }
}
