// A table's place: its page, its frame and its id. Resume offers the games that were played there.

/** Those of the tables on this page. @type {Set<string>} */
export const taken = new Set();

/** Two frames may show one address, so a frame is known by its name or its number, too. */
function frame() {
  if (window === parent) return "";
  const number = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window.window);
  return `@${window.name || number}`;
}

/** @param {HTMLElement} element */
export function placeFor({ id }) {
  // A file on a stick has another path on every computer.
  const page = location.protocol === "file:" ? "file" : location.pathname.replace(/index\.html$/, "");
  let place = `${page}#${id}${frame()}`;
  for (let n = 2; taken.has(place); n += 1) place = `${page}#${id}${n}${frame()}`;
  return place;
}

/** The place as it was named before frames were told apart. @param {string} place */
export const unframed = (place) => place.replace(/@[^@#]*$/, "");

/** Some hosts, such as itch.io, give each upload a folder with a new number. @param {string} place */
export const anyUpload = (place) => place.replace(/\/\d{5,}(-\d+)?\//, "/");
