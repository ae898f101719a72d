// Bidding: the next few bids, each one tap away, and a keypad for the rest.
import { html, nothing } from "lit-html";
import { icon } from "../../parts/icons.js";
import { keypad } from "../../parts/keypad.js";
import { button } from "../../parts/widgets.js";
import { table as words } from "../../words/english.js";
import { listed, say } from "../../words/say.js";

/** @import { Button } from "../../line/protocol.js" */
/** @import { Play, Sight } from "../play.js" */
/** @typedef {Sight & Pick<Play, "press" | "typedBid" | "type">} Bidding */

const AT_ONE_TAP = 5;

/** @param {Bidding} play @param {unknown} others the buttons for what is not a bid */
export function bids(play, others) {
  const { state, picks, aids, typedBid } = play;
  const all = state.prompt.bids;
  const action = (/** @type {Button} */ bid) => !play.busy && bid.action;
  if (picks.typed !== null) {
    const label = typedBid ? say(words.bid, { amount: typedBid.label }) : words.bidWord;
    return html`${button(words.goBack, () => play.type(null))}
    ${button(label, () => typedBid && play.press(typedBid), { action: typedBid && action(typedBid), kind: "primary", disabled: !typedBid })}`;
  }
  const next = all.slice(0, AT_ONE_TAP);
  const hinted = all.find((bid) => bid.action === aids.hint?.action);
  const usual = state.prompt.buttons.some(({ primary }) => primary) ? undefined : all[0];
  const haveMeanings = next.some(({ brief }) => brief);
  function offer(/** @type {Button} */ bid) {
    const meaning = bid.brief ?? (haveMeanings ? words.toPlay : "");
    const content = html`<span class="unseen">${words.bidWord}</span> <b>${bid.label}</b>
      ${meaning ? html`<span class="unseen">${bid.brief ? words.shows : ""}</span> <small>${meaning}</small>` : nothing}`;
    const kind = `bid ${bid === (aids.hint ? hinted : usual) ? "primary" : ""} ${bid === hinted ? "hinted" : ""}`;
    return button(content, () => play.press(bid), { action: action(bid), kind });
  }
  const more = button(html`${icon("keypad")}<span>${words.otherBid}</span>`, () => play.type(""), {
    kind: "other-bid",
  });
  return html`<div class="next-bids">${next.map(offer)}</div>
    ${others} ${hinted && !next.includes(hinted) ? offer(hinted) : nothing} ${all.length > AT_ONE_TAP ? more : nothing}`;
}

/** What the typed bid shows, or else what could be bid. @param {Bidding} play */
function aboutTyped({ state, picks, typedBid }) {
  const [all, amount] = [state.prompt.bids, Number(picks.typed)];
  if (typedBid) return typedBid.note ?? "";
  const [below, above] = [
    all.filter(({ label }) => Number(label) < amount).at(-1),
    all.find(({ label }) => Number(label) > amount),
  ];
  if (!below) return say(words.leastBid, { amount: all[0].label });
  return above
    ? say(words.nearestBids, { bids: listed([below.label, above.label]) })
    : say(words.mostBid, { amount: below.label });
}

/** It takes the place of the felt. @param {Bidding} play */
export const bidKeypad = (play) => html`<div class="felt reading">
  <section class="typing" aria-label=${words.otherBid} @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && play.type(null)}>
    <p class="typed" role="status"><b>${play.picks.typed}</b> <span>${aboutTyped(play)}</span></p>
    ${keypad(play.picks.typed ?? "", (typed) => play.type(typed))}
  </section>
</div>`;
