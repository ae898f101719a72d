// Sizes the hand so that all of it is in view, with a strip of each card wide enough to tap.

const CARD_SHAPE = 1.4; // height over width
const MARGIN = 6;
const INDEX = 0.63; // how far down a card its corner index reaches, in card widths
const INDEX_WIDTH = 0.34;
const LIFT = 12; // room for a card in front to rise without hiding the index behind

/** Rows of about equal length, broken between suits where that fits.
 * @param {string[]} cards @param {number} rows @param {number} most in one row @returns {number[]} */
function rowLengths(cards, rows, most) {
  if (rows === 1) return [cards.length];
  const even = Math.ceil(cards.length / rows);
  const fits = (/** @type {number} */ length) =>
    length > 0 && length <= most && length < cards.length && cards.length - length <= most * (rows - 1);
  const lengths = [0, -1, 1, -2, 2].map((by) => even + by).filter(fits);
  const first = lengths.find((length) => cards[length][1] !== cards[length - 1][1]) ?? even;
  return [first, ...rowLengths(cards.slice(first), rows - 1, most)];
}

/** @param {{width: number, height: number}} table @param {string[]} cards
 * @param {number} dealt the most cards that the hand has held, so that the felt holds still
 * @param {boolean} tagged whether cards carry figures above them */
export function layOutHand({ width, height }, cards, dealt, tagged) {
  const room = width - 2 * MARGIN;
  const size = Math.round(Math.max(56, Math.min(width / 5.4, Math.max(height / 6.4, 66), 132)));
  const perRow = (/** @type {number} */ count) =>
    Math.max(2, Math.floor((room - size) / Math.max(count > 16 ? 30 : 40, size * INDEX_WIDTH)) + 1);
  const rowsFor = (/** @type {number} */ count) => Math.max(1, Math.ceil(count / perRow(count)));
  const rows = rowLengths(cards, rowsFor(cards.length), perRow(cards.length));
  const rowStep = size * INDEX + (tagged ? 2 : 1) * LIFT;
  const step = Math.min(size * 0.72, (room - size) / Math.max(...rows.map((length) => length - 1), 1));
  const places = rows.flatMap((length, row) =>
    Array.from({ length }, (_, at) => ({
      across: (at - (length - 1) / 2) * step - size / 2,
      up: (rows.length - 1 - row) * rowStep,
    })),
  );
  return { size, places, height: size * CARD_SHAPE + (Math.max(rows.length, rowsFor(dealt)) - 1) * rowStep };
}
