// What a screen reader is told, since it cannot glance at the table.
import { SUIT_NAMES } from "../parts/cards.js";

/** @import { MeldLeft, State } from "../line/protocol.js" */

/** @param {State} state */
export function spoken({ news, pause, melds, summary, finish, teaching, waiting, prompt }) {
  const melded = melds.map(
    ({ name, total, parts, note }) =>
      `${name}: ${note || `${total} meld, ${parts.map(({ name }) => name).join(", ")}`}`,
  );
  const sums = summary?.rows.map(
    ({ label, cells }) =>
      `${label}: ${cells.flatMap((cell, at) => (cell ? `${summary.columns[at]} ${cell}` : [])).join(", ")}`,
  );
  return [
    news,
    ...(pause === "meld" ? melded : []),
    ...(summary
      ? [
          summary.title,
          ...(sums ?? []),
          ...summary.notes.map(({ side, text }) => (side ? `${side}: ${text}` : text)),
        ]
      : []),
    pause ? "" : finish?.title,
    teaching,
    waiting === "you" && !news.startsWith(prompt.text) ? prompt.text : "",
  ]
    .flatMap((text) => (text ? text.trim().replace(/([^.!])$/, "$1.") : []))
    .join(" ");
}

/** @param {number} chosen @param {State} state @param {MeldLeft[]} left */
export function spokenChoice(chosen, { prompt }, left) {
  const melds = left.map(({ suit, points }) => `${SUIT_NAMES[suit]} ${points}`).join(", ");
  return `${chosen} of ${prompt.selection?.size} chosen.${melds && ` Meld left: ${melds}.`}`;
}
