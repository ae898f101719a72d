// The menu that opens during a game.
import { html, nothing } from "lit-html";
import { button } from "../parts/widgets.js";
import { saveGame } from "../storage/game-file.js";
import { padDialog } from "../table/score.js";
import { guideDialog } from "./guide.js";
import { settingsDialog } from "./settings.js";
import { shareDialog } from "./share.js";

/** @type {import("./screen.js").Dialog} */
export const gameMenuDialog = {
  title: "Menu",
  kind: "narrow",
  body(app) {
    const state = app.flow?.state;
    const sealed = state?.save.competitive && !state.finish; // a record shows every hand
    const save = () => state && saveGame(state);
    return html`<div class="stack">
      ${button("Score pad", () => app.open(padDialog))} ${button("How to play", () => app.open(guideDialog()))}
      ${button("Settings", () => app.open(settingsDialog))} ${button("Share", () => app.open(shareDialog(app)))}
      ${button("Save to a file", save, { disabled: sealed })}
      ${sealed ? html`<p class="help">A file shows every hand, so a competitive game has one only once it is over.</p>` : nothing}
      ${button("Leave the table", () => app.showMenu(true))}
    </div>`;
  },
};
