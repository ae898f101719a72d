// What a screen reader is told, since it cannot glance at the table.
import { names } from "../built.js";
import { table as words } from "../words/english.js";
import { cardName, say } from "../words/say.js";

/** @import { MeldLeft, MeldPart, Prompt, State, Summary } from "../line/protocol.js" */

/** This screen has gone on from the meld or the score, and another has not. @param {State} state */
export const waitsAfterPause = ({ pause, waiting }) => Boolean(pause) && waiting === "others";

/** @param {State} state */
export function spoken(state) {
  const { cover, news, since, pause, summary, finish, teaching, waiting, prompt, trick } = state;
  if (cover) return say(words.passDevice, { name: cover.called });
  if (waitsAfterPause(state)) return prompt.text;
  const missed = since.map(({ text, cards }) => `${text} ${cards.map(cardName).join(", ")}`);
  const onTheFelt = trick && !trick.winner && !news ? trick.plays : [];
  const sentences = [
    ...missed,
    ...onTheFelt.map(({ name, card }) => say(words.played, { name, card: cardName(card) })),
    news,
    ...(pause === "meld" ? melded(state) : []),
    ...(summary ? summed(summary) : []),
    pause ? "" : finish?.title,
    teaching,
    ...(waiting === "you" ? [prompt.text, prompt.detail] : []),
  ].flatMap((text) => (text ? text.trim().replace(/([^.!])$/, "$1.") : []));
  return sentences.filter((text, at) => text !== sentences[at - 1]).join(" ");
}

/** @param {MeldPart} part */
const meldPart = ({ name, suit, points }) => [name, names.suits[suit], points].filter(Boolean).join(" ");

/** @param {State} state */
const melded = ({ melds, seats }) =>
  melds.map(({ seat, total, parts, note }) => {
    const meld = note || say(words.meldOf, { total, parts: parts.map(meldPart).join(", ") });
    return `${seats.find((each) => each.seat === seat)?.name}: ${meld}`;
  });

/** @param {Summary} summary */
const summed = ({ title, columns, rows, notes }) => [
  title,
  ...rows.map(
    ({ label, cells }) =>
      `${label}: ${cells.flatMap((cell, at) => (cell ? `${columns[at]} ${cell}` : [])).join(", ")}`,
  ),
  ...notes.map(({ side, text }) => (side ? `${side}: ${text}` : text)),
];

/** @param {number} count @param {Prompt} prompt @param {MeldLeft[]} left */
export function spokenChoice(count, { selection }, left) {
  const melds = left.map(({ suit, points }) => `${names.suits[suit]} ${points}`).join(", ");
  return say(words.chosen, { count, size: selection?.size }) + (melds && ` ${words.meldLeft} ${melds}.`);
}
