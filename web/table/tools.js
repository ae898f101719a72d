// The small buttons in the corners of the felt, and the list of aids.
import { html, nothing } from "lit-html";
import { button, icon } from "../parts/widgets.js";
import { lookBackDialog } from "../screens/look-back.js";
import { PANELS } from "./panels.js";

/** @import { App } from "../app.js" */
/** @import { Flow } from "./play.js" */

/** @param {App} app @param {Flow} flow */
export function tools(app, flow) {
  const { aids, state } = flow;
  /** @param {string} corner @param {Parameters<typeof icon>[0]} picture @param {string} label
   * @param {() => unknown} act @param {string} [action] */
  const tool = (corner, picture, label, act, action) =>
    button(html`${icon(picture)}<small>${label}</small>`, act, {
      kind: `tool ${corner}`,
      action: action && aids.has(action) && action,
      disabled: Boolean(action) && !state.aids.includes(action ?? ""),
    });
  const lookBack = tool("bottom left", "look", "Look back", () => app.open(lookBackDialog));
  if (state.save.competitive) return lookBack;
  return html`${tool("top left", "undo", "Undo", () => flow.send("undo"), "undo")}
  ${tool("top right", "aids", "Aids", () => app.open(aidsDialog))}
  ${state.aids.includes("analyze") ? tool("bottom left", "chart", "Analyze", () => aids.open("analyze", { action: state.prompt.bids[flow.bidStep]?.action }), "analyze") : lookBack}
  ${tool("bottom right", "hint", "Hint", () => aids.askHint(), "hint")}`;
}

/** Undo, where the felt is taken up by something to read. @param {Flow} flow */
export const undoLink = (flow) =>
  flow.state.aids.includes("undo")
    ? button("Undo", () => flow.send("undo"), { kind: "quiet", action: !flow.busy && "undo" })
    : nothing;

/** @type {import("../screens/screen.js").Dialog} */
const aidsDialog = {
  title: "Aids",
  kind: "narrow",
  body(app) {
    const { flow } = app;
    if (!flow) return nothing;
    const usable = (/** @type {string} */ name) => ({ disabled: !flow.state.aids.includes(name) });
    const names = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS));
    const again = () => {
      flow.send("replay");
      app.open(null);
    };
    return html`<div class="stack">
      ${names.map((name) => button(PANELS[name].title, () => flow.aids.open(name), usable(name)))}
      ${button("Look back", () => app.open(lookBackDialog))}
      ${button("Replay this hand", () => app.confirm("Go back to the deal?", [["Replay", again]]), usable("replay"))}
    </div>`;
  },
};
