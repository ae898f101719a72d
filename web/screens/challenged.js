// A friend's challenge: the offer to play it, or, once its cards have been played here, both results.
import { html, nothing } from "lit-html";
import { observed } from "../browser/reactive.js";
import { attempt } from "../line/line.js";
import { differences } from "../parts/differences.js";
import { sums } from "../parts/sums.js";
import { button, waiting } from "../parts/widgets.js";
import { outline } from "../storage/identity.js";
import { isOver } from "../storage/saves.js";
import { faceUp } from "../table/views/panels.js";
import { menu, challenge as words } from "../words/english.js";

/** @import { Games } from "../games/games.js" */
/** @import { ChallengeOffer, Comparison, Save } from "../line/protocol.js" */
/** @import { Dialog, Dialogs } from "../shell/dialogs.js" */
/** @import { Engine } from "../shell/engine.js" */
/** @import { Saves } from "../storage/saves.js" */

/** @param {Comparison} comparison */
function sideBySide(comparison) {
  const { title, columns, parting } = comparison;
  return html`<div class="comparison">
    <section><h3>${title}</h3>${sums(comparison)}</section>
    <section>
      <h3>${words.parting}</h3>
      <p>${parting?.text ?? words.sameMoves}</p>
      ${parting ? html`<dl>${parting.moves.map((move, at) => html`<dt>${columns[at]}</dt><dd><q>${move}</q></dd>`)}</dl>${faceUp(parting.piles)}` : nothing}
    </section>
  </div>`;
}

/** @param {string} code @param {Save | null} played the game on the table, if it is this challenge
 * @param {{engine: Engine, dialogs: Dialogs, saves: Saves, games: Games, ownName: string, reply: () => unknown}} parts
 * @returns {Dialog} */
export function challengedDialog(code, played, { engine, dialogs, saves, games, ownName, reply }) {
  const shown = observed({
    offer: /** @type {ChallengeOffer | null} */ (null),
    comparison: /** @type {Comparison | null} */ (null),
  });

  /** The same cards may have been played in a game of one's own, which this challenge answers. */
  async function prepare() {
    const offer = await engine.ask("read_challenge", { code, called: ownName });
    saves.refresh();
    const alike = saves.games.filter(({ save }) => outline(save).seed === outline(offer.save).seed).reverse();
    for (const save of played ? [played] : alike.map((game) => game.save))
      shown.comparison ??= (await attempt(engine.ask("compare", { code, save }))) ?? null;
    shown.offer = offer;
  }

  function body() {
    const { offer, comparison } = shown;
    if (!offer) return dialogs.message ? nothing : waiting(engine);
    if (comparison) return sideBySide(comparison);
    return html`<h3>${offer.text}</h3><p>${offer.terms}</p>${differences(offer.rules)}`;
  }

  function footer() {
    const { offer, comparison } = shown;
    if (!offer) return nothing;
    if (played) return button(words.reply, reply, { kind: "primary" });
    const begun = saves.games.find((game) => game.save.challenge === code && !isOver(game));
    if (begun) return button(menu.resume, () => games.resume(begun), { action: "resume", kind: "primary" });
    const play = () => games.sit("open", () => ({ save: offer.save }), { isNew: true });
    return button(comparison ? words.playAgain : words.accept, play, {
      action: "start",
      kind: comparison ? "" : "primary",
    });
  }

  return {
    title: words.received,
    get kind() {
      return shown.comparison ? "broad" : "";
    },
    prepare,
    body,
    footer,
  };
}
