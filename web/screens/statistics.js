// Statistics for each form and level.
import { html } from "lit-html";
import { waiting } from "../parts/widgets.js";
import { sums } from "../table/score.js";

/** @returns {import("./screen.js").Dialog} */
export function statisticsDialog() {
  /** @type {import("../line/protocol.js").Summary[] | undefined} */
  let tables;
  return {
    title: "Statistics",
    async prepare(app) {
      app.saves.refresh();
      tables = await app.ask("statistics", { tallies: app.tallies.all, earlier: app.tallies.earlier });
    },
    body(app) {
      if (!tables) return waiting(app);
      if (!tables.length) return html`<p>Play a hand, and it is counted here.</p>`;
      return html`${tables.map((table) => html`<h3>${table.title}</h3>${sums(table)}`)}
        <p class="help">Aces and meld dealt are for one hand of yours, beside what a fair deal gives on average.
          A deal counts once, as you first finished it.</p>`;
    },
  };
}
