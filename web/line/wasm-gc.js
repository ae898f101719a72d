// WebAssembly GC has crashed Safari (WebKit bug 293113). Pyodide uses it in two small modules, and
// does their work in JavaScript if they fail to compile. So in WebKit they are made to fail.

const EXPORTS = ["Jsv_GetError_import", "trampoline_call"];
const SMALL = 4096;

/** @param {unknown} bytes */
function refuseGc(bytes) {
  const text = bytes instanceof Uint8Array && bytes.length < SMALL ? String.fromCharCode(...bytes) : "";
  if (EXPORTS.some((name) => text.includes(name))) throw new WebAssembly.CompileError("GC is not used here");
}

/** Call before Pyodide is imported. */
export function avoidWasmGc() {
  if (!navigator.userAgent.includes("AppleWebKit") || navigator.userAgent.includes("Chrome/")) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseGc(bytes);
      return new Module(bytes);
    },
  });
}
