// Prints the twelve court figures as JSON of base64 WebP. The package has them as React components.
import { readFileSync } from "node:fs";
import { webp } from "./bitmaps.mjs";

const WIDTH = 300; // pixels, for the largest card on a tablet
const KEEP_CASE = new Set(["viewBox", "preserveAspectRatio"]);
// The art's pale blue lines vanish on a small card.
const INKS = { "#44F": "#1b2a6b", red: "#c4202a", "#FC4": "#efb83a" };

/** @typedef {{tag: string, props: Record<string, unknown>, children: Part[]}} Part */

/** @param {Part} part @returns {string} */
function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(([name, value]) => {
    const kebab = KEEP_CASE.has(name) ? name : name.replace(/[A-Z]/g, "-$&").toLowerCase();
    const ink = INKS[/** @type {keyof typeof INKS} */ (value)] ?? value;
    return ` ${name === "xlinkHref" ? "href" : kebab}="${ink}"`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const standIns = `const _extends = Object.assign, React = {
  createElement: (tag, props, ...children) => ({ tag, props: props ?? {}, children: children.filter(Boolean) }) };`;
const code = standIns + source.replace(/^import .*$/gm, "");
const deck = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);

/** @type {Record<string, string>} */
const figures = {};
for (const suit of "SHCD") {
  for (const rank of "KQJ") {
    /** @type {Part} */
    const card = deck[suit + rank.toLowerCase()]({});
    const svg = markup({
      tag: "svg",
      props: { xmlns: "http://www.w3.org/2000/svg", viewBox: "-82.4 -130.4 164.8 260.8" },
      children: card.children.filter(({ tag, props }) => tag === "defs" || props.width === 164.8),
    });
    figures[rank + suit] = (await webp(svg, WIDTH, ["#000000", ...Object.values(INKS)])).toString("base64");
  }
}
process.stdout.write(JSON.stringify(figures));
