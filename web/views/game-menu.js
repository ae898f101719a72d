// The menu that opens during a game.
import { html } from "lit-html";
import { button } from "./parts.js";
import { padDialog } from "./score.js";
import { settingsDialog } from "./settings.js";

/** @type {import("./screen.js").Dialog} */
export const gameMenuDialog = {
  title: "Menu",
  kind: "narrow",
  body: (app) => html`<div class="stack">
    ${button("Score pad", () => app.open(padDialog))}
    ${button("Settings", () => app.open(settingsDialog))}
    ${button("Leave the table", () => app.showMenu(true))}
  </div>`,
};
