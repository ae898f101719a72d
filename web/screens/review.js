// Review: a finished hand step by step, face up, with the decisions that cost most.
import { html, nothing } from "lit-html";
import { button, waiting } from "../parts/widgets.js";
import { faceUp } from "../table/panels.js";

/** @import { App } from "../app.js" */
/** @import { Findings, ReviewStep } from "../line/protocol.js" */

/** A copy of a copy still leads back to the real game. @param {App} app */
const original = ({ flow, store }) => (flow?.state.save.copy ? store.read(flow.key)?.from : flow?.key);

/** @param {number} number of the hand on the score pad @returns {import("./screen.js").Dialog} */
export function reviewDialog(number) {
  /** @type {ReviewStep[]} */
  let steps = [];
  /** @type {Findings} */
  let findings = { done: 0, verdict: "", slips: [] };
  let [at, why] = [0, ""];

  /** @param {App} app @param {number} step */
  function go(app, step) {
    [at, why] = [step, ""];
    app.announce(steps[at].news);
    app.draw();
    app.root.querySelector(".dialog-body")?.scrollTo(0, 0);
  }

  /** @param {App} app */
  async function explain(app) {
    const step = at;
    const answer = await app.guard(app.ask("why", { step }));
    if (step === at) why = answer ?? "";
    app.announce(why);
    app.draw();
  }

  /** @param {App} app @param {Findings["slips"][0]} slip */
  const slipItem = (app, { step, move, cost, better }) => html`<li>
    <p>Your move, <b>“${move}”</b>, cost ${cost}.</p>
    <p>The coach says: “${better}”</p>
    <div class="field">
      ${button("Show me", () => go(app, step + 1))} ${button("Try it from here", () => app.sit("practise", { fields: () => ({ step }), more: { from: original(app) } }))}
    </div>
  </li>`;

  /** @type {import("./screen.js").Dialog} */
  const dialog = {
    title: `Hand ${number}`,
    kind: "tall",
    async prepare(app) {
      steps = await app.ask("review", { number });
      while (findings.done < 1 && app.dialog === dialog) {
        app.draw();
        findings = await app.ask("findings");
      }
    },
    body(app) {
      if (!steps.length) return waiting(app);
      const { news, trump, hands, trick } = steps[at];
      const { done, verdict, slips } = findings;
      const played = at ? [{ name: "Trick", cards: trick.map(({ card }) => card) }] : [];
      const position = html`<p class="step">${why || news}</p>${trump ? html`<p class="help">${trump}</p>` : nothing}${faceUp([...played, ...hands])}`;
      const coach = html`<h3>The coach’s view</h3>
        ${done < 1 ? html`<progress aria-label="Going over the hand" .value=${done}></progress>` : html`<p class="verdict">${verdict}</p>`}
        ${slips.length ? html`<ul class="rows">${slips.map((slip) => slipItem(app, slip))}</ul>` : nothing}`;
      return at ? html`${position}${coach}` : html`${coach}<h3>Step by step</h3>${position}`;
    },
    footer: (app) => html`${button("Back", () => go(app, at - 1), { disabled: !at, repeats: true })}
    ${button("Why?", () => explain(app), { disabled: !at })}
    ${button("Next", () => go(app, at + 1), { disabled: at >= steps.length - 1, kind: "primary", repeats: true })}`,
  };
  return dialog;
}
