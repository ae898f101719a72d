// The first screen. It is drawn at once, while the engine loads behind it.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { siteUrl } from "../assets.js";
import { presets } from "../built.js";
import { face } from "../parts/cards.js";
import { button, message, progress } from "../parts/widgets.js";
import { DAILY } from "../setup/rulebook.js";
import { isAside } from "../storage/saves.js";
import { editorDialog } from "./editor.js";
import { guideDialog } from "./guide.js";
import { faultDialog } from "./questions.js";
import { savedDialog } from "./saved.js";
import { setting, settingsDialog } from "./settings.js";
import { shareDialog } from "./share.js";
import { statisticsDialog } from "./statistics.js";

/** @import { App } from "../app.js" */

/** @param {string} label @param {() => unknown} act */
const link = (label, act) => button(label, act, { kind: "quiet" });

/** One hand, the same everywhere: the day is that of Greenwich. @param {App} app */
function dealOfTheDay(app) {
  const seed = `day ${new Date().toISOString().slice(0, 10)}`;
  const begun = app.saves.unfinishedWith(seed);
  return begun
    ? app.resume(begun)
    : app.start({ rules: "single-deck&game_over=hands&hands=1", seed, name: DAILY });
}

/** @param {App} app */
export function menu(app) {
  const style = String(app.settings.style);
  const basis = (/** @type {string} */ rules) =>
    presets.find(({ name }) => name === rules.split("&")[0])?.title;
  return html`<div class="menu">
    <div class="front">
      <header class="masthead">
        <div class="emblem" aria-hidden="true">${face("QS")}${face("JD")}</div>
        <h1>Pinochle</h1>
      </header>
      <div class="launch">${app.status === "error" ? failure(app) : launch(app)}</div>
      <div class="links">
        ${link("Learn to play", () => app.sit("lesson"))} ${link("How to play", () => app.open(guideDialog()))} ${link("House rules", () => app.open(editorDialog))}
        ${link("Share", () => app.open(shareDialog(app)))} ${link("Settings", () => app.open(settingsDialog))}
        ${link("Deal of the day", () => dealOfTheDay(app))}
      </div>
    </div>
    <div class="choices">
      <div class="setup">${setting(app, "level", "menu-level")}${setting(app, "competitive", "menu-competitive")}</div>
      <div class="games" role="radiogroup" aria-label="Game">
        ${app.rulebook.kept.all.map(({ name, rules }) => game(app, rules, name, name, `Your own ${basis(rules) ?? "rules"}.`))}
        ${presets.map(({ name, title, summary }) => game(app, name, "", title, summary[style]))}
      </div>
      ${extras(app)}
    </div>
  </div>`;
}

/** @param {App} app @param {string} rules @param {string} name @param {string} title @param {string} summary */
function game({ rulebook }, rules, name, title, summary) {
  const checked = rules === rulebook.text && name === rulebook.name;
  return html`<label class="game ${checked ? "chosen" : ""}">
    <input type="radio" name="game" value=${rules} .checked=${live(checked)} @change=${() => rulebook.pick(rules, name)} />
    <span><strong>${title}</strong><small>${summary}</small></span>
  </label>`;
}

/** @param {App} app */
function launch(app) {
  const { saves, rulebook, starting } = app;
  const saved = saves.latest;
  // A link's own game comes first, once it has been begun.
  const goOn = saved && (!rulebook.offered || (saved.link === rulebook.link && !saved.spent));
  const free = !starting && !app.dialog;
  const resume =
    saved &&
    button(html`Resume <small>${saved.title}: ${saved.standing}</small>`, () => app.resume(saved), {
      action: free && "resume",
      kind: goOn ? "primary large" : "large",
    });
  const own = saved && isAside(saved.save) ? saves.behind(saved.key) : undefined;
  const back =
    own &&
    button(html`Back to your game <small>${own.title}: ${own.standing}</small>`, () => app.resume(own), {
      kind: "large",
    });
  return html`${resume || nothing} ${back ?? nothing} ${details(app)}
  ${button(starting ? "Shuffling…" : html`Play <small>${rulebook.title}</small>`, () => rulebook.play(), {
    action: free && "start",
    kind: goOn ? "large" : "primary large",
  })}
  ${progress(app)} ${app.dialog ? nothing : message(app)}`;
}

/** Rules that are not simply one of the list: their name, and how they differ. @param {App} app */
function details({ rulebook }) {
  const { summary, problems, offered, isKept, isPreset, seed, shared } = rulebook;
  const known = !shared && (isPreset ? !(offered && seed) : isKept && !offered);
  if (!summary || (known && !problems.length)) return nothing;
  const { title, differences } = summary;
  return html`<section class="offer paper" aria-labelledby="offer-title">
    <h2 id="offer-title">${rulebook.title}</h2>
    ${
      problems.length
        ? html`<div class="problem" role="alert">
            <b>Part of this link could not be read. You can play the rest.</b>
            ${problems.slice(0, 5).map((problem) => html`<p>${problem}</p>`)}
          </div>`
        : nothing
    }
    <p>${title}, ${differences.length ? "with these changes:" : "by the usual rules."}</p>
    <ul>
      ${differences.map(({ label, value, usual, idle }) => html`<li>${label}: <b>${value}</b> <small>(usually: ${usual})</small>${idle ? html` <span class="idle">${idle}</span>` : nothing}</li>`)}
    </ul>
    ${seed ? html`<p>${shared ? "Your next game has the deals that you shared." : "Everyone with this link gets the same deals."}</p>` : nothing}
    ${isKept || isPreset ? nothing : button("Keep these rules", () => rulebook.keep())}
  </section>`;
}

/** @param {App} app */
function extras(app) {
  const onSite = app.site && siteUrl;
  return html`<div class="links">
      ${link("Saved games", () => app.open(savedDialog))} ${link("Statistics", () => app.open(statisticsDialog()))}
      ${
        onSite
          ? html`${navigator.onLine ? html`<a class="button quiet" href="${siteUrl}pinochle.html" download>Download as one file</a>` : nothing}
              <a class="button quiet" href="${siteUrl}playground.html">Python playground</a>`
          : nothing
      }
    </div>
    <p class="small-print" role="status">${app.site?.offline ? "Ready to play offline." : ""}</p>`;
}

/** @param {App} app */
function failure(app) {
  return html`<p class="problem" role="alert"><strong>The game could not load.</strong> ${app.fault?.message}</p>
    ${button("Try again", () => app.retry(), { action: "retry", kind: "primary large" })}
    ${app.faultReport ? button("Report", () => app.open(faultDialog)) : nothing}`;
}
