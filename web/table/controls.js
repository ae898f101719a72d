// The question being asked, and its buttons. They sit beside the hand and never cover it.
import { html, nothing } from "lit-html";
import { suitMark } from "../parts/cards.js";
import { button, icon } from "../parts/widgets.js";
import { DAILY } from "../setup/rulebook.js";

/** @import { App } from "../app.js" */
/** @import { Flow } from "./play.js" */
/** @import { Button } from "../line/protocol.js" */

/** @param {App} app @param {Flow} flow */
export function controls(app, flow) {
  const { state, doubtful } = flow;
  const yours = state.waiting === "you";
  const { hint, questioned } = flow.aids;
  const said = doubtful?.warning || flow.notice || hint?.reason;
  const teaching = !flow.showingTrick && state.teaching;
  const line = teaching
    ? html`<span class="teaching">${teaching}</span> <b>${said}</b>`
    : said || caption(flow);
  const playing =
    state.phase !== "meld" &&
    (state.trick.length || state.lastTrick || (state.phase === "play" && !state.pause));
  return html`<div class="controls ${playing && state.begun && !teaching && !state.finish && !doubtful && !questioned && (!state.pause || flow.showingTrick) ? "slim" : ""}">
    ${seal(flow)}
    <p class="prompt ${yours ? "yours" : ""} ${said || teaching ? "notice" : ""}">${line}${meldLeft(flow)}</p>
    ${meldPoints(flow)}
    <div class="buttons ${crowding(flow)}">${buttons(app, flow)}</div>
  </div>`;
}

/** @param {Flow} flow */
function crowding({ state, aids }) {
  const { length } = state.prompt.buttons;
  if (state.phase === "meld" && length > 3) return "many";
  return length || state.pause || state.finish || aids.questioned ? "" : "unused";
}

/** Shown as a game starts, so that the deals cannot be changed later. @param {Flow} flow */
function seal({ state: { fingerprint, begun, handNumber, lastTrick }, aids }) {
  if (!fingerprint || begun || handNumber > 1 || lastTrick || aids.hint) return nothing;
  return html`<p class="seal">Fair deal code: ${fingerprint}</p>`;
}

/** @param {Flow} flow */
function caption({ state, showingTrick, aids }) {
  if (aids.pending === "hint" || aids.pending === "check") return "The coach is thinking…";
  const winner = state.seats.find(({ seat }) => seat === state.trickWinner);
  if (showingTrick && state.waiting !== "you")
    return `${winner?.seat === "S" ? "Your" : `${winner?.name}’s`} trick`;
  return state.prompt.text;
}

/** @param {Flow} flow */
function meldLeft({ state, meldLeft, notice }) {
  if (!state.prompt.selection || !meldLeft.length || notice || state.teaching) return nothing;
  return html`<span class="meld-left">${meldLeft.some(({ less }) => less) ? html`<b class="less">This costs meld.</b> Left:` : "Meld left:"}
    ${meldLeft.map(
      ({ suit, points, less }) =>
        html`<span class=${less ? "less" : ""}>${suitMark(suit, true)}${points}${less ? html`<span aria-hidden="true">↓</span><span class="unseen">, less than before</span>` : nothing}</span> `,
    )}
  </span>`;
}

/** @param {Flow} flow */
function meldPoints({ state, aids }) {
  if (!state.meldPoints.length || state.phase !== "bid") return nothing; // after that the buttons say it
  const suits = state.meldPoints.map(
    ({ suit, total }) => html`<span>${suitMark(suit, true)} ${total}</span>`,
  );
  return button(html`Meld ${suits}`, () => aids.open("meld"), { kind: "meld-points" });
}

/** @param {App} app @param {Flow} flow */
function buttons(app, flow) {
  const { state, doubtful, busy } = flow;
  const { selection, bids } = state.prompt;
  if (state.pause) {
    if (flow.showingTrick) return nothing;
    if (state.over && state.save.copy)
      return button("Back to your game", () => app.goBack(), { action: "resume", kind: "primary wide" });
    return button("Continue", () => flow.send("continue"), {
      action: !busy && "continue",
      kind: "primary wide",
    });
  }
  if (state.finish) {
    const { name, lesson, practice } = state.save;
    const oneOff = lesson || name === DAILY;
    const again = () => app.start(oneOff ? undefined : { rules: state.rules, name: practice ? "" : name });
    const back = oneOff && app.saves.behind(flow.key);
    if (back)
      return html`${button("Menu", () => app.showMenu(true))}
      ${button("Back to your game", () => app.goBack(), { action: "resume", kind: "primary" })}`;
    return html`${button("Menu", () => app.showMenu(true))}
    ${button(oneOff ? "Play a full game" : "Play again", again, { action: "start", kind: "primary" })}`;
  }
  const { hint, questioned } = flow.aids;
  if (hint && questioned) {
    return html`${button("Keep my move", () => flow.act(questioned), { action: !busy && questioned })}
    ${button("Take the hint", () => flow.act(hint.action), { action: !busy && hint.action, kind: "primary" })}`;
  }
  if (doubtful) {
    return html`${button("Go back", () => flow.reconsider(), { kind: "primary" })}
    ${button(`${doubtful.label} anyway`, () => flow.press(doubtful), { action: !busy && doubtful.action })}`;
  }
  if (selection) {
    const { length } = flow.chosen;
    const label = `${selection.verb} these: ${length} of ${selection.size}`;
    const disabled = busy || length !== selection.size;
    return button(label, () => flow.confirm(), {
      action: !busy && "confirm",
      kind: "primary wide",
      disabled,
    });
  }
  return html`${state.prompt.buttons.map((each) => choice(flow, each))}${bids.length ? stepper(flow) : nothing}`;
}

/** @param {Flow} flow @param {Button} offered */
function choice(flow, offered) {
  const { action, label, note, suit, warning, primary } = offered;
  const content = html`${suit ? suitMark(suit) : nothing}<span>${label}</span>${note ? html`<small>${note}</small>` : nothing}`;
  const kind = suit ? `trump ${warning ? "risky" : ""}` : primary ? "primary" : "";
  return button(content, () => flow.press(offered), {
    action: !flow.busy && action,
    kind: `${kind} ${flow.aids.hint?.action === action ? "hinted" : ""}`,
  });
}

/** @param {Flow} flow */
function stepper(flow) {
  const { bids } = flow.state.prompt;
  const bid = bids[flow.bidStep];
  /** @param {number} by @param {"minus" | "plus"} sign @param {string} name */
  const step = (by, sign, name) => html`<button type="button" class="button round" aria-label=${name}
    ?disabled=${!bids[flow.bidStep + by]} @click=${() => flow.stepBid(by)}>${icon(sign)}</button>`;
  return html`<div class="stepper">
    ${step(-1, "minus", "Lower bid")} ${choice(flow, { ...bid, label: `Bid ${bid.label}`, primary: true })}
    ${step(1, "plus", "Higher bid")}
  </div>`;
}
