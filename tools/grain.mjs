// Prints a tile of the felt's grain as a base64 PNG: specks of shade, to lie over any colour.
import { Resvg } from "./resvg.mjs";

const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96">
  <filter id="grain" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="0.55" numOctaves="2" stitchTiles="stitch"/>
    <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  0.3 0 0 0 -0.09"/>
  </filter>
  <rect width="96" height="96" filter="url(#grain)"/>
</svg>`;
process.stdout.write(Buffer.from(new Resvg(tile).render().asPng()).toString("base64"));
