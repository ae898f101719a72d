// A new score pad, and the list of those that are kept.
import { html, nothing } from "lit-html";
import { observed } from "../../browser/reactive.js";
import { button, choices, waiting } from "../../parts/widgets.js";
import { keptPad } from "../../storage/pads.js";
import { common, saved, pads as words } from "../../words/english.js";
import { padStanding, presetTitle, say } from "../../words/say.js";
import { nameFields, namesOr } from "./names.js";
import { rulesField, titleOf } from "./rules-field.js";

/** @import { PadTeams } from "../../line/protocol.js" */
/** @import { Rulebook } from "../../setup/rulebook.js" */
/** @import { Dialog, Dialogs } from "../../shell/dialogs.js" */
/** @import { Engine } from "../../shell/engine.js" */
/** @import { KeptPad, Pads } from "../../storage/pads.js" */
/** @import { Storage } from "../../storage/storage.js" */
/** @import { Named } from "./rules-field.js" */

/** @param {Pads} pads @param {Dialogs} dialogs @param {(key: string) => unknown} open */
export function padList(pads, dialogs, open) {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const row = (/** @type {[string, KeptPad]} */ [key, kept]) => {
    const title = kept.name || presetTitle(kept.preset);
    const facts = { standing: padStanding(kept), date: dates.format(kept.when) };
    const remove = () =>
      dialogs.confirm(say(words.deleteQuestion, facts), [[common.delete, () => pads.remove(key)]]);
    return html`<li class="field">
      <span class="grow"><b>${title}</b><br /><small>${say(kept.over ? saved.finishedRow : saved.row, facts)}</small></span>
      ${button(common.delete, remove)} ${button(saved.open, () => open(key))}
    </li>`;
  };
  return pads.all.length
    ? html`<h3>${words.kept}</h3><ul class="rows kept-pads">${pads.all.map(row)}</ul>`
    : nothing;
}

/** It starts with the teams of the last pad, since the same people mostly play again.
 * @param {{engine: Engine, dialogs: Dialogs, storage: Storage, rulebook: Rulebook, open: (key: string) => unknown}} parts
 * @returns {Dialog} */
export function padsDialog({ engine, dialogs, storage: { pads, keptRules }, rulebook, open }) {
  const last = pads.all[0]?.[1];
  const shown = observed({
    named: { rules: "", name: "" },
    teams: /** @type {PadTeams | null} */ (null),
    count: 0,
    names: last?.teams ?? [],
  });
  const usual = () => ({ rules: rulebook.text, name: rulebook.name });

  /** @param {Named} named */
  async function choose(named) {
    const teams = await engine.ask("pad_teams", { rules: named.rules });
    const isAsBefore = last?.preset === named.rules.split("&")[0];
    const names = shown.names.filter((name) => !teams.unnamed.includes(name));
    Object.assign(shown, { named, teams, names, count: isAsBefore ? last.teams.length : teams.usual });
  }

  async function prepare() {
    if (shown.teams) return;
    await rulebook.settled;
    await choose(
      last && !rulebook.offered ? { rules: JSON.parse(last.pad).rules, name: last.name } : usual(),
    );
  }

  const unnamed = () => shown.teams?.names[shown.count] ?? [];

  async function start() {
    const teams = namesOr(shown.names, unnamed());
    const sheet = await dialogs.guard(engine.ask("new_pad", { rules: shown.named.rules, teams }));
    if (sheet) open(pads.write(keptPad(sheet, titleOf(shown.named))));
  }

  /** @param {PadTeams} teams */
  function newPad({ counts, arePairs }) {
    /** @type {[number, string][]} */
    const labels = counts.map((count) => [count, say(arePairs ? words.teams : words.players, { count })]);
    const headings = unnamed().map((_, at) => say(arePairs ? words.team : words.player, { number: at + 1 }));
    return html`<p>${words.help}</p>
      ${rulesField(shown.named, usual(), keptRules, (named) => dialogs.guard(choose(named)))}
      ${counts.length > 1 ? html`<div class="counts">${choices(labels, shown.count, (count) => Object.assign(shown, { count }))}</div>` : nothing}
      ${nameFields(shown, headings, unnamed())} ${arePairs ? html`<p class="help">${words.partnersHelp}</p>` : nothing}`;
  }

  return {
    title: words.title,
    kind: "tall short",
    prepare,
    body: () => html`${shown.teams ? newPad(shown.teams) : waiting(engine)}${padList(pads, dialogs, open)}`,
    footer: () => (shown.teams ? button(words.start, start, { kind: "primary" }) : nothing),
  };
}
