// Bytes and text in and out of the browser.

/** @param {ArrayBuffer | Uint8Array<ArrayBuffer>} gzipped */
export const unpack = (gzipped) =>
  new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

const TYPES = { json: "application/json", html: "text/html", csv: "text/csv;charset=utf-8" };

/** @param {string} name @param {string} text @param {keyof typeof TYPES} [kind] */
export function saveFile(name, text, kind = "json") {
  const mark = kind === "csv" ? "\ufeff" : ""; // without which Excel garbles accents
  const href = URL.createObjectURL(new Blob([mark, text], { type: TYPES[kind] }));
  const download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-").toLowerCase()}.${kind}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Uint8Array} bytes */
export function base64(bytes) {
  const [pieces, most] = [[""], 8192]; // a call takes only so many arguments
  for (let at = 0; at < bytes.length; at += most)
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + most)));
  return btoa(pieces.join(""));
}

/** Text as an editor may have saved it: UTF-8 or UTF-16, with or without a byte-order mark.
 * @param {Uint8Array} bytes */
export function decode(bytes) {
  const [first, second] = bytes;
  const wide = first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "";
  return new TextDecoder(wide || "utf-8").decode(bytes);
}

/** @param {string} text @returns {Promise<boolean>} whether the browser allowed it */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return !navigator.clipboard && copyTheOldWay(text);
  }
}

/** A page on plain HTTP, as on a home network, has no other. @param {string} text */
function copyTheOldWay(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.position = "fixed";
  document.body.append(field);
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  return done;
}

/** Random hexadecimal digits, from the system's secure source. @param {number} bytes */
export const randomId = (bytes = 8) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
