// The menu that opens during a game.
import { html, nothing } from "lit-html";
import { row } from "../parts/widgets.js";
import { settingField } from "../setup/setting-field.js";
import { saveGame } from "../storage/backup.js";
import { mayChallenge } from "../table/views/score.js";
import {
  challenge,
  common,
  family,
  guide,
  pad,
  settings,
  share,
  table,
  menu as words,
} from "../words/english.js";
import { gameTitle, say } from "../words/say.js";

/** @import { Games } from "../games/games.js" */
/** @import { State } from "../line/protocol.js" */
/** @import { Dialog } from "../shell/dialogs.js" */
/** @import { Preferences } from "../storage/preferences.js" */
/** @import { Position } from "../table/position.js" */

/** @param {Pick<State, "about" | "finish">} state */
function fairness({ about: { fingerprint: code, oneHand }, finish }) {
  if (!code) return table.notShuffled;
  if (finish) return say(table.dealtFrom, { code, seed: finish.seed });
  return `${say(table.fairDeal, { code })} ${oneHand ? "" : table.seedLater}`; // a single hand has no finish
}

/** @param {{position: Position, games: Games, preferences: Preferences, withFamily: boolean, isGuest: boolean,
 *   open: Record<"pad" | "guide" | "settings" | "share" | "people" | "challenge", () => void>, close: () => void}} parts @returns {Dialog} */
export const gameMenuDialog = ({ position, games, preferences, withFamily, isGuest, open, close }) => ({
  title: common.menu,
  kind: "narrow",
  body() {
    const { about, over, seat } = position.state;
    const sealed = (about.competitive || withFamily) && !over; // a record shows every hand
    const save = () => games.save && saveGame(games.save, gameTitle(about, about.preset));
    const cover = () => position.ask("hide", {}).then(close);
    return html`<div class="list">
        ${seat && about.people.filter(({ here }) => here).length > 1 ? row("cover", words.cover, cover) : nothing}
        ${row("pad", pad.title, open.pad)} ${row("guide", guide.title, open.guide)}
        ${row("settings", settings.title, open.settings)}
        ${withFamily ? row("talk", family.people, open.people) : row("share", share.title, open.share)}
        ${!isGuest && mayChallenge(position.state) ? row("challenge", challenge.title, open.challenge) : nothing}
        ${row("file", words.saveToFile, save, { disabled: sealed })}
        ${row("leave", words.leave, () => games.showMenu(true))}
      </div>
      ${settingField(preferences, "sound", { id: "menu-sound" })}
      ${sealed ? html`<p class="help">${withFamily ? family.noFileYet : words.noFileYet}</p>` : nothing}
      <p class="help seal">${fairness(position.state)}</p>`;
  },
});
