// The first screen. It is drawn at once, while the engine loads behind it.
import { html, nothing } from "lit-html";
import { emblem } from "../parts/cards.js";
import { differences } from "../parts/differences.js";
import { icon } from "../parts/icons.js";
import { button, message, progress, tab, tile } from "../parts/widgets.js";
import { isAside } from "../storage/saves.js";
import * as english from "../words/english.js";
import { gameTitle, padStanding, say, standing, tableTitle, whoPlays } from "../words/say.js";

/** @import { Daily } from "../contests/daily.js" */
/** @import { Family } from "../family/family.js" */
/** @import { Games } from "../games/games.js" */
/** @import { Company } from "../setup/company.js" */
/** @import { Editing } from "../setup/editing.js" */
/** @import { Rulebook } from "../setup/rulebook.js" */
/** @import { Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Listed } from "../storage/shapes.js" */
/** @import { Storage } from "../storage/storage.js" */
/** @typedef {Record<"newGame" | "daily" | "progress" | "family" | "learn" | "rules" | "settings" | "saved" | "statistics" | "scorePad" | "adviser" | "fault", () => void>} Open */
/** @typedef {{engine: Engine, dialogs: Dialogs, storage: Storage, rulebook: Rulebook, editing: Editing,
 *   company: Company, games: Games, family: Family, daily: Daily}} Parts */

const { common, home: words, menu } = english;
const LONGEST_NOTE = 24; // letters, on a tile

/** @param {Parts} parts @param {{open: Open, hasReport: boolean, isOffline: boolean}} around */
export function home(parts, { open, hasReport, isOffline }) {
  const { engine, dialogs, storage } = parts;
  const offered = offer(parts.rulebook, () => parts.editing.keep());
  const ready = html`${launch(parts, open, offered)} ${dialogs.current ? nothing : message(dialogs.message)}`;
  const isCrowded = offered !== nothing || Object.values(toResume(storage)).filter(Boolean).length > 1;
  const withFamily = storage.tables.all.length ? english.family.yourTables : words.familyNote;
  return html`<div class="home">
    <div class="menu">
      <header class="masthead ${isCrowded ? "modest" : ""}">${emblem()}<h1>${common.pinochle}</h1></header>
      <div class="launch">${engine.status === "error" ? failure(engine, hasReport && open.fault) : ready}</div>
      <div class="tiles">
        ${tile("family", english.family.title, withFamily, open.family, { action: !dialogs.current && "family" })}
        ${tile("daily", english.daily.title, dailyNote(parts), () => open.daily())}
        ${tile("pad", english.pads.title, padNote(parts), open.scorePad)}
        ${tile("hint", english.adviser.title, words.adviserNote, open.adviser)}
        ${tile("progress", english.progress.title, words.progressNote, open.progress)}
        ${tile("learn", words.learn, words.learnNote, open.learn)}
      </div>
      <div class="readiness">${progress(engine)}<p class="small-print" role="status">${isOffline ? menu.offline : ""}</p></div>
    </div>
    <nav class="tabs" aria-label=${common.menu}>
      ${tab("rules", words.rules, open.rules)} ${tab("statistics", english.statistics.title, open.statistics)}
      ${tab("saved", english.saved.title, open.saved)} ${tab("settings", english.settings.title, open.settings)}
    </nav>
  </div>`;
}

/** @param {Parts} parts */
function padNote({ storage }) {
  const { current } = storage.pads;
  if (!current) return words.padNote;
  const scores = padStanding(current[1]);
  return scores.length > LONGEST_NOTE ? words.padUnderWay : scores;
}

/** @param {Parts} parts */
function dailyNote({ storage: { dailies }, daily: { today } }) {
  const count = dailies.streak(today);
  if (!count) return words.dailyNote;
  return say(dailies.standing(today) === "kept" ? english.daily.streak : words.keepItUp, { count });
}

/** @param {string} title @param {string} note */
const titled = (title, note) => html`<span><b>${title}</b> <small>${note}</small></span>`;

/** A family table, the latest game apart from that, and the person's own game if it waits behind it.
 * @param {Storage} storage */
function toResume({ saves, tables }) {
  const table = tables.latest;
  const saved = table && saves.latest?.key === tables.gameOf(table)?.key ? undefined : saves.latest;
  return { table, saved, own: saved && isAside(saved.save) ? saves.behind(saved.key) : undefined };
}

/** @param {Parts} parts @param {Open} open @param {unknown} offered */
function launch({ dialogs, storage, rulebook, editing, company, games, family }, open, offered) {
  const [{ preferences }, { table, saved, own }] = [storage, toResume(storage)];
  // A link's own game comes first, once it has been begun.
  const goOn = table
    ? !rulebook.offered || ("table" in table && table.table.rules === rulebook.text)
    : saved && (!rulebook.offered || (saved.link === rulebook.link && !saved.spent));
  const free = !games.starting && !family.opening && !dialogs.current;
  /** @param {string} label @param {string} note @param {() => unknown} act @param {boolean} isFirst */
  const wayBack = (label, note, act, isFirst) =>
    button(html`${titled(label, note)}${icon("play")}`, act, {
      action: isFirst && free && "resume",
      kind: `lead ${isFirst && goOn ? "primary" : ""}`,
    });
  /** @param {string} label @param {Listed} game @param {boolean} isFirst */
  const resume = (label, game, isFirst) => {
    const title = gameTitle(game.save, game.preset, game.day);
    const scores = standing(game.scores, game.save.people, preferences.values.names);
    return wayBack(label, `${title} · ${scores}`, () => games.resume(game), isFirst);
  };
  const [{ level, competitive }, people] = [preferences.values, company.at(rulebook.seats)];
  const choice = [
    rulebook.title,
    people.length > 1 && whoPlays(people, rulebook.seats),
    people.length < rulebook.seats.length &&
      (level === "custom" ? words.customLevel : say(words.level, { level })),
    competitive && words.noAids,
  ];
  const start = button(
    titled(games.starting ? menu.shuffling : words.newGame, choice.filter(Boolean).join(" · ")),
    () => editing.keepAndThen(() => games.start()),
    { action: free && "start", kind: `lead ${goOn ? "" : "primary"}` },
  );
  return html`${table ? wayBack(family.opening ? common.oneMoment : menu.resume, tableTitle(table), () => family.resume(table), true) : nothing}
  ${saved ? resume(menu.resume, saved, !table) : nothing} ${own ? resume(common.backToGame, own, false) : nothing}
  ${offered}
  <div class="new-game">${start} ${button(words.change, open.newGame, { kind: "change" })}</div>`;
}

/** Rules that are not simply one of the list: their name, and how they differ.
 * @param {Rulebook} rulebook @param {() => unknown} keep */
function offer({ title, summary, problems, offered, isKept, isPreset, seed, shared }, keep) {
  const known = !shared && (isPreset ? !(offered && seed) : isKept && !offered);
  if (!summary || (known && !problems.length)) return nothing;
  const trouble = html`<div class="problem" role="alert">
    <b>${menu.linkDamaged}</b>${problems.slice(0, 5).map((problem) => html`<p>${problem}</p>`)}
  </div>`;
  return html`<section class="offer paper" aria-labelledby="offer-title">
    <h2 id="offer-title">${title}</h2>
    ${problems.length ? trouble : nothing}
    ${differences(summary)}
    ${seed ? html`<p>${shared ? menu.sharedDeals : menu.sameDeals}</p>` : nothing}
    ${isKept || isPreset ? nothing : button(menu.keepRules, keep)}
  </section>`;
}

/** @param {Engine} engine @param {false | (() => void)} showReport */
function failure(engine, showReport) {
  const { couldNotLoad, tryAgain } = english.starting;
  return html`<p class="problem" role="alert"><strong>${couldNotLoad}</strong> ${engine.fault?.message}</p>
    ${button(tryAgain, () => engine.retry(), { action: "retry", kind: "primary large" })}
    ${showReport ? button(common.report, showReport) : nothing}`;
}
