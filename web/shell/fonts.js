// A shadow root cannot declare a font, so these are added to the page, under names that are ours alone.
// They are fetched as data, so that a page's security policy needs no font-src.
import { fetchAsset } from "../assets.js";
import { fonts } from "../built.js";

let asked = false;

/** Without them, the device's own fonts serve. */
export function loadFonts() {
  if (asked) return;
  asked = true;
  for (const { family, weight, path } of fonts) {
    fetchAsset(path, new AbortController().signal)
      .then((response) => response.arrayBuffer())
      .then((bytes) => new FontFace(family, bytes, { weight }).load())
      .then((font) => document.fonts.add(font))
      .catch(() => {});
  }
}
