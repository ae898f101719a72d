// How the table is planned for its size, and where each card of the hand lies.

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{across: number, up: number, turn: number, cut: number, isBeforeGap: boolean, isBehind: boolean}} Place
 * `cut` is how much of the card's width is left out, to keep it clear of the next suit */

const CARD_SHAPE = 1.4; // height over width
const INDEX = { usual: 0.31, large: 0.46 }; // the rank's size, in card widths
const INDEX_HEIGHT = 1.9; // of a rank over its suit, in ranks
const SMALLEST = { card: 52, index: 17 };
const HEADROOM = 15; // for a card to be lifted or tagged, without hiding the index behind
const ROW_GAP = 6;
const SUIT_GAP = { least: 5, clear: 10, share: 0.8 }; // in pixels; and in strips, where there is room
const TOOLS_BESIDE = { upright: 0, wide: 96, low: 68 }; // as table.css has them
const MARGIN = { upright: 5, wide: 24, low: 6 };
const TALL = 760; // pixels, from which two rows lie clear of each other
const FEW = 5; // cards, which such a hand puts in one row
const TURN = 6; // degrees, of the outermost card in a hand that has room to curve

/** The least of a card that may show, for a finger. @param {number} count */
const leastStrip = (count) => (count > 16 ? 28 : 40);

/** @param {Size} size @returns {"upright" | "wide" | "low"} */
export function planFor({ width, height }) {
  if (height < 520 && width > 1.3 * height) return "low";
  return width >= 760 && width > 1.15 * height ? "wide" : "upright";
}

/** @param {Size} table */
function usualSize(table) {
  const { width, height } = table;
  const size = { upright: Math.min(width / 5, height / 10.4), wide: height / 7.3, low: height / 6.6 };
  return Math.max(SMALLEST.card, Math.min(size[planFor(table)], 140));
}

/** @param {string} card @param {number} at @param {string[]} row */
const beginsSuit = (card, at, row) => at > 0 && card[1] !== row[at - 1][1];

/** @param {string[]} row */
const gapsIn = (row) => row.filter(beginsSuit).length;

/** The widest that the cards of a row can be. @param {string[]} row @param {number} room @param {number} strip */
const widestIn = (row, room, strip) => room - (row.length - 1) * strip - gapsIn(row) * SUIT_GAP.least;

/** The widest step that leaves clear felt between suits; failing that, one that leaves room to cut a gap.
 * @param {string[]} row @param {number} room @param {number} size @param {number} strip */
function stepIn(row, room, size, strip) {
  const gaps = gapsIn(row);
  const clear = (room - size - gaps * (size + SUIT_GAP.clear)) / Math.max(row.length - 1 - gaps, 1);
  if (clear >= Math.max(strip, 0.42 * size)) return clear;
  return (room - size) / Math.max(row.length - 1 + SUIT_GAP.share * gaps, 1);
}

/** Every way to cut the cards into rows. @param {string[]} cards @param {number} rows @returns {string[][][]} */
function cuts(cards, rows) {
  if (rows === 1) return [[cards]];
  const lengths = cards.map((_, at) => at).filter((at) => beginsSuit(cards[at], at, cards));
  return lengths.flatMap((at) =>
    cuts(cards.slice(at), rows - 1).map((rest) => [cards.slice(0, at), ...rest]),
  );
}

/** Broken between suits, unless that leaves too thin a strip. @param {string[]} cards @param {number} count
 * @param {(row: string[]) => boolean} fits */
function inRows(cards, count, fits) {
  const longest = (/** @type {string[][]} */ rows) => Math.max(...rows.map((row) => row.length));
  const bySuit = cuts(cards, count).filter((rows) => rows.every(fits));
  const even = Math.ceil(cards.length / count);
  return (
    bySuit.sort((a, b) => longest(a) - longest(b))[0] ??
    Array.from({ length: count }, (_, row) => cards.slice(row * even, (row + 1) * even))
  );
}

/** @param {Size} table @param {string[]} cards
 * @param {number} dealt the most cards that the hand has held, so that the felt holds still
 * @param {boolean} largeIndex */
export function layOutHand(table, cards, dealt, largeIndex) {
  const plan = planFor(table);
  const room = table.width - 2 * MARGIN[plan] - TOOLS_BESIDE[plan];
  const [usual, share] = [usualSize(table), largeIndex ? INDEX.large : INDEX.usual];
  const least = Math.max(SMALLEST.card, 0.8 * usual); // cards shrink this far before they take another row
  const rowsFor = (/** @type {number} */ count) => {
    const perRow = Math.floor((room - least - 3 * SUIT_GAP.least) / leastStrip(count)) + 1;
    return Math.max(1, Math.ceil(count / Math.max(perRow, 2)));
  };
  const areClear = plan === "upright" && table.height >= TALL && rowsFor(Math.max(dealt, cards.length)) === 2;
  const rowStep = (/** @type {number} */ size) =>
    areClear ? size * CARD_SHAPE + ROW_GAP : Math.max(SMALLEST.index, size * share) * INDEX_HEIGHT + HEADROOM;
  const heightOf = (/** @type {number} */ size, /** @type {number} */ rows) =>
    size * CARD_SHAPE + (rows - 1) * rowStep(size);

  const strip = leastStrip(cards.length);
  const count = areClear && cards.length > FEW ? 2 : rowsFor(cards.length);
  const rows = inRows(cards, count, (row) => widestIn(row, room, strip) >= least);
  const height = heightOf(usual, Math.max(rows.length, rowsFor(dealt)));
  // So that cards seldom change size: a hand that has come down to one row grows once, into the room that two had.
  const widest = Math.min(...rows.map((row) => widestIn(row, room, strip)));
  const grown = rows.length === 1 ? Math.max(usual, Math.min(height / CARD_SHAPE - 6, 1.35 * usual)) : usual;
  const size = Math.floor([grown, usual].find((each) => each <= widest) ?? widest);

  const step = Math.max(strip, Math.min(size * 0.6, ...rows.map((row) => stepIn(row, room, size, strip))));
  const spare = areClear ? Math.max(height - heightOf(size, rows.length), 0) : 0;
  const places = rows.flatMap((row, at) =>
    placesIn(row, {
      room,
      size,
      step,
      up: (rows.length - 1 - at) * rowStep(size) + spare / 2,
      curves: rows.length === 1,
    }).map((place) => ({ ...place, isBehind: !areClear && at < rows.length - 1 })),
  );
  const index = Math.max(SMALLEST.index, Math.floor(Math.min(size * share, step - 4)));
  return { size, index, places, height };
}

/** @param {string[]} row @param {{room: number, size: number, step: number, up: number, curves: boolean}} shape
 * @returns {Omit<Place, "isBehind">[]} from the middle of the hand's foot */
function placesIn(row, { room, size, step, up, curves }) {
  const [gaps, packed] = [gapsIn(row), size + step * (row.length - 1)];
  const gap = gaps && Math.min((room - packed) / gaps, size - step + SUIT_GAP.clear);
  const width = packed + gaps * gap;
  const overlap = size - step - gap + Math.min(gap, SUIT_GAP.clear); // of a suit's last card
  const hasRoom = curves && room - width > size / 4;
  return row.map((card, at) => {
    const across = at * step + gapsIn(row.slice(0, at + 1)) * gap - width / 2;
    const out = hasRoom ? (2 * across + size) / room : 0; // from -1 at the far left to 1
    const rise = hasRoom ? size * (0.05 - 0.06 * out * out) : 0;
    const toGap = row.slice(at + 1).findIndex((next) => next[1] !== card[1]); // cards between
    const cut = toGap < 0 ? 0 : Math.max(Math.round(overlap - toGap * step), 0);
    return { across, up: up + rise, turn: out * TURN, cut, isBeforeGap: toGap === 0 };
  });
}
