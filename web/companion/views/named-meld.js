// One side's meld, tapped in by name.
import { html, nothing } from "lit-html";
import { observed } from "../../browser/reactive.js";
import { button } from "../../parts/widgets.js";
import { common, namedMeld as words } from "../../words/english.js";
import { say } from "../../words/say.js";

/** @import { NamedMeld } from "../../line/protocol.js" */
/** @import { Dialog, Dialogs } from "../../shell/dialogs.js" */
/** @import { Engine } from "../../shell/engine.js" */

/** @param {string} title @param {(figure: string) => unknown} take
 * @param {{melds: NamedMeld[], style: string, engine: Engine, dialogs: Dialogs}} parts @returns {Dialog} */
export function namedMeldDialog(title, take, { melds, style, engine, dialogs }) {
  const shown = observed({ tapped: /** @type {NamedMeld[]} */ ([]), total: "0" });
  const back = dialogs.current;
  /** @type {Promise<unknown>} */
  let added = Promise.resolve();

  /** @param {NamedMeld[]} tapped */
  function change(tapped) {
    shown.tapped = tapped;
    const total = engine.ask("add_up", { points: tapped.map(({ points }) => points), style });
    added = dialogs.guard(total.then((total) => Object.assign(shown, { total })));
  }

  /** @param {NamedMeld} meld */
  function offered(meld) {
    const times = shown.tapped.filter((each) => each === meld).length;
    const label = html`<span>${meld.name}</span> <b>${times ? say(words.times, { times, points: meld.shown }) : meld.shown}</b>`;
    return button(label, () => change([...shown.tapped, meld]), {
      kind: times ? "tapped" : "",
      repeats: true,
    });
  }

  async function done() {
    await added;
    dialogs.open(back);
    take(shown.total);
  }

  const rare = melds.filter(({ isRare }) => isRare);
  return {
    title,
    back,
    kind: "tall short",
    body: () => html`<div class="named-melds">${melds.filter(({ isRare }) => !isRare).map(offered)}</div>
      <p class="help">${words.help}</p>
      ${rare.length ? html`<details><summary>${words.more}</summary><div class="named-melds">${rare.map(offered)}</div></details>` : nothing}`,
    footer:
      () => html`${button(common.undo, () => change(shown.tapped.slice(0, -1)), { disabled: !shown.tapped.length, repeats: true })}
      ${button(say(words.done, shown), done, { kind: "primary" })}`,
  };
}
