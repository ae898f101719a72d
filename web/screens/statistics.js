// Statistics for each person, form and level.
import { html } from "lit-html";
import { observed } from "../browser/reactive.js";
import { sums } from "../parts/sums.js";
import { waiting } from "../parts/widgets.js";
import { statistics as words } from "../words/english.js";

/** @import { Sums } from "../line/protocol.js" */
/** @import { Dialog } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Saves } from "../storage/saves.js" */
/** @import { Tallies } from "../storage/tallies.js" */

/** @param {{engine: Engine, saves: Saves, tallies: Tallies}} parts @returns {Dialog} */
export function statisticsDialog({ engine, saves, tallies }) {
  const report = observed({ tables: /** @type {Sums[] | null} */ (null) });
  return {
    title: words.title,
    async prepare() {
      saves.refresh();
      report.tables = await engine.ask("statistics", { tallies: tallies.all, earlier: tallies.earlier });
    },
    body() {
      if (!report.tables) return waiting(engine);
      if (!report.tables.length) return html`<p>${words.empty}</p>`;
      return html`${report.tables.map((table) => html`<h3>${table.title}</h3>${sums(table)}`)}
        <p class="help">${words.help}</p>`;
    },
  };
}
