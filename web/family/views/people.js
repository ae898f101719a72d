// Who has which seat, and who is asking for one.
import { html, nothing } from "lit-html";
import { icon } from "../../parts/icons.js";
import { portrait } from "../../parts/portrait.js";
import { absenceOf, presenceDot } from "../../parts/presence.js";
import { button, select } from "../../parts/widgets.js";
import { players, table, family as words } from "../../words/english.js";
import { say } from "../../words/say.js";

/** @import { Ask } from "../../line/line.js" */
/** @import { Knock, Member } from "../../line/protocol.js" */
/** @import { Dialogs } from "../../shell/dialogs.js" */

/** @param {Knock[]} all @param {Ask} ask @param {Dialogs} dialogs */
export const knocks = (all, ask, dialogs) =>
  all.map(({ device, text, openings }) => {
    const admit = (/** @type {string[]} */ seats) => () => dialogs.guard(ask("admit", { device, seats }));
    return html`<div class="knock paper">
      <p><b>${text}</b></p>
      <div class="buttons">
        ${openings.map(({ label, seats }, at) => button(label, admit(seats), at ? {} : { action: "admit", kind: "primary" }))}
        ${button(words.decline, () => dialogs.guard(ask("turn_away", { device })))}
      </div>
    </div>`;
  });

/** @param {Member} member @param {Member[]} all */
function notes(member, all) {
  const { role, here, partner } = member;
  const host = all.filter((each) => each.role === "host").length > 1 ? words.atHostsDevice : words.host;
  const who = role === "computer" ? table.computer : here ? words.atThisDevice : role === "host" && host;
  return [who, absenceOf(member), partner && say(players.partner, { seats: partner })]
    .filter(Boolean)
    .join(", ");
}

/** @param {Member[]} all @param {(member: Member) => unknown} [control] */
export const members = (all, control) => html`<ul class="rows members">
  ${all.map(
    (member) => html`<li class="field">
      ${portrait(member.face, member.called === member.place ? "" : member.called)}
      <span class="grow"><b>${member.called}</b> ${presenceDot(member)}<small>${notes(member, all)}</small></span>
      ${control?.(member)}
    </li>`,
  )}
</ul>`;

/** For the host, between games. Whoever has the chosen seat changes places.
 * @param {Member[]} all @param {Ask} ask @param {Dialogs} dialogs */
export function arranging(all, ask, dialogs) {
  const places = all.map(({ seat, place }) => /** @type {[string, string]} */ ([seat, place]));
  return (/** @type {Member} */ { seat, called: name, role }) => {
    if (role === "computer") return nothing;
    const swap = (/** @type {string} */ other) => dialogs.guard(ask("swap_seats", { one: seat, other }));
    const remove = () =>
      dialogs.confirm(say(words.removeQuestion, { name }), [
        [say(words.remove, { name }), () => dialogs.guard(ask("turn_away", { seat }))],
      ]);
    return html`<span class="arranging">
      ${role === "guest" ? button(icon("close"), remove, { kind: "round", name: say(words.remove, { name }) }) : nothing}
      <label class="unseen" for="place-${seat}">${say(words.seatOf, { name })}</label>
      ${select(places, seat, swap, `place-${seat}`)}
    </span>`;
  };
}

/** The plain way to arrange a game of two against two. @param {Member[]} all @param {Ask} ask @param {Dialogs} dialogs */
export function partnerField(all, ask, dialogs) {
  const own = all.find(({ here }) => here);
  const partner = all.find(({ called }) => called === own?.partner);
  const others = all.filter((each) => each !== own);
  if (!partner || others.every(({ role }) => role === "computer")) return nothing;
  const computer = [partner, ...others].find(({ role }) => role === "computer");
  const choices = others
    .filter((each) => each.role !== "computer" || each === computer)
    .map(
      (each) =>
        /** @type {[string, string]} */ ([each.seat, each === computer ? players.computer : each.called]),
    );
  const swap = (/** @type {string} */ other) =>
    dialogs.guard(ask("swap_seats", { one: partner.seat, other }));
  return html`<div class="field">
    <label for="partner">${words.yourPartner}</label>${select(choices, partner.seat, swap, "partner")}
  </div>`;
}
