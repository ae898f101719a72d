// Bytes in and out of the browser: unpacking, saving a file, and choosing one.

/** @param {BlobPart} gzipped */
export const unpack = (gzipped) =>
  new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
