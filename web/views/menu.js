// The first screen. It is drawn at once, while the engine loads behind it.
import { html, nothing } from "lit-html";
import { presets } from "../built.js";
import { face } from "./cards.js";
import { button } from "./parts.js";
import { settingsDialog } from "./settings.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function menu(app) {
  return html`<div class="menu">
    <header class="masthead">
      <div class="emblem" aria-hidden="true">${face("QS")}${face("JD")}</div>
      <h1>Pinochle</h1>
    </header>
    <div class="launch">${app.status === "error" ? failure(app) : launch(app)}</div>
    <div class="links">${button("Settings", () => app.open(settingsDialog), { kind: "quiet" })}</div>
    <div class="games" role="radiogroup" aria-label="Game">
      ${presets.map(({ name, title, summary }) => game(app, name, title, summary[String(app.settings.style)]))}
    </div>
  </div>`;
}

/** @param {App} app @param {string} rules @param {string} title @param {string} summary */
function game(app, rules, title, summary) {
  return html`<label class="game">
    <input type="radio" name="game" value=${rules} .checked=${rules === app.rules} @change=${() => app.choose(rules)} />
    <span><strong>${title}</strong><small>${summary}</small></span>
  </label>`;
}

/** @param {App} app */
function launch(app) {
  const resumable = app.flow && !app.flow.state.finish;
  const title = app.rulesSummary?.title ?? presets.find(({ name }) => name === app.rules)?.title;
  return html`
    ${resumable ? button("Resume", () => app.showMenu(false), { action: "resume", kind: "primary large" }) : nothing}
    ${button(app.starting ? "Shuffling…" : html`Play <small>${title}</small>`, () => app.start(), {
      action: !app.starting && "start",
      kind: resumable ? "large" : "primary large",
    })}
    ${app.status === "loading" ? html`<progress aria-label="Loading the game" .value=${app.progress}></progress>` : nothing}
    ${app.problem ? html`<p class="problem" role="alert">${app.problem}</p>` : nothing}`;
}

/** @param {App} app */
function failure(app) {
  return html`<p class="problem" role="alert"><strong>The game could not load.</strong> ${app.fault?.message}</p>
    ${button("Try again", () => app.retry(), { action: "retry", kind: "primary large" })}`;
}
