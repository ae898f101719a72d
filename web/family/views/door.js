// An invitation, until the host has let this device in.
import { html, nothing } from "lit-html";
import { presets } from "../../built.js";
import { emblem } from "../../parts/cards.js";
import { button, message } from "../../parts/widgets.js";
import { common, menu, family as words } from "../../words/english.js";
import { listed, say } from "../../words/say.js";
import { relayNames } from "../invitation.js";
import { contactStatus } from "../status.js";
import { nameFields } from "./fields.js";
import { statusLine } from "./status.js";
import { terms } from "./terms.js";

/** @import { Dialogs } from "../../shell/dialogs.js" */
/** @import { Tables } from "../../storage/tables.js" */
/** @import { Family } from "../family.js" */
/** @import { Visiting } from "../visiting.js" */

/** @param {Visiting} visiting
 * @param {{family: Family, tables: Tables, dialogs: Dialogs, showGuide: () => unknown, toMenu: () => unknown}} parts */
export function door(visiting, { family, tables, dialogs, showGuide, toMenu }) {
  const { room, host, invitation, relays } = visiting;
  const own = tables.hosted(invitation.secret);
  const ownTable =
    own &&
    html`<p class="small-print">${words.ownTable}</p>
    ${button(menu.resume, () => family.resume(own), { action: "resume", kind: "primary large" })}`;
  return html`<div class="menu gathering">
    <div class="front">
      <header class="masthead">
        ${emblem()}
        <h1>${host ? say(words.tableOf, { host }) : words.invited}</h1>
      </header>
      <div class="launch">
        ${ownTable} ${statusLine(contactStatus(visiting), "standing")}
        ${visiting.names.length ? waiting(visiting) : asking(visiting, family, Boolean(own))}
        ${dialogs.current ? nothing : message(dialogs.message)}
      </div>
    </div>
    <div class="choices">
      ${room ? terms(room, showGuide) : foretold(visiting, dialogs)}
      <p class="small-print">${say(words.relayIs, { relay: relayNames(relays) })} ${words.relaySees}</p>
      <p class="small-print">${words.hostHolds}</p>
      <div class="links">${button(common.home, toMenu, { kind: "quiet" })}</div>
    </div>
  </div>`;
}

/** @param {Visiting} visiting @param {Family} family @param {boolean} isOwn */
function asking(visiting, { names }, isOwn) {
  const { room, invitation, contact } = visiting;
  const seats = room?.rules.seats ?? presets.find(({ name }) => name === invitation.preset)?.seats;
  const most = (seats?.length ?? 4) - 1;
  const join = () => visiting.join(names.upTo(most));
  const answer = room?.welcome === "declined" ? words.declined : room?.welcome === "moved" && words.moved;
  const relay = relayNames(visiting.relays);
  return html`${answer ? html`<p class="problem" role="alert">${answer}</p>` : nothing}
    <div class="sheet paper">${nameFields(names, most, join)}</div>
    ${contact === "unasked" ? html`<p class="small-print">${say(words.willConnect, { relay })}</p>` : nothing}
    ${button(words.join, join, { action: "join", kind: isOwn ? "large" : "primary large" })}`;
}

/** @param {Visiting} visiting */
function waiting(visiting) {
  const who = listed(visiting.names.filter(Boolean));
  const { contact, hasSeat } = visiting;
  const text = hasSeat ? words.seatKept : contact === "live" ? words.knocked : words.willKnock;
  return html`<div class="sheet paper">
    <p role="status">${who ? html`<b>${who}.</b>` : nothing} ${text}</p>
    ${hasSeat ? nothing : button(common.cancel, () => visiting.withdraw())}
  </div>`;
}

/** All that the link itself says of the game. @param {Visiting} visiting @param {Dialogs} dialogs */
function foretold(visiting, dialogs) {
  const { title, invitation, contact } = visiting;
  const summary = presets.find(({ name }) => name === invitation.preset)?.summary[""];
  const count = invitation.changes;
  return html`<section class="offer paper" aria-labelledby="terms-title">
    <h2 id="terms-title">${title || common.pinochle}</h2>
    <p>${count ? say(words.changes, { count }) : summary}</p>
    ${contact === "unasked" ? button(words.seeRules, () => dialogs.guard(visiting.connect())) : nothing}
  </section>`;
}
