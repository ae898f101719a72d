// Where each seat is drawn. A state lists them clockwise from the foot of the screen.

/** By the number of seats. @type {Record<number, string[]>} */
const SPOTS = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};

/** @param {{seat: string}[]} seats @param {string} seat */
export function spotOf(seats, seat) {
  if (!SPOTS[seats.length]) throw new RangeError(`no-layout-for-${seats.length}-seats`);
  return SPOTS[seats.length][seats.findIndex((each) => each.seat === seat)];
}

/** Its place on the board, which gives it its colour. @param {{seats: readonly string[]}[]} teams @param {string} seat */
export const teamOf = (teams, seat) => teams.findIndex(({ seats }) => seats.includes(seat));
