// Starts Python in the worker: from files that the page has downloaded, or from a snapshot.
import { whenCalm } from "./calm.js";
import { canKeepSnapshot, findSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";
import { avoidWasmGc } from "./wasm-gc.js";

/** `files` has each script's address, and each other file's bytes or, to start from a snapshot, its address.
 * @typedef {{files: Record<string, any>, info: object, build: string, fromSnapshot: boolean}} Boot */
/** @typedef {(settings: object) => Promise<{HEAPU8: Uint8Array}>} Create */

const NOWHERE = "https://pyodide.invalid/";
const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const WRAPPER = 64; // bytes, at most

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

avoidWasmGc();
shareWrappers();

/** Pyodide wraps each of some hundreds of JavaScript functions in a tiny module, and most are alike. */
function shareWrappers() {
  const made = new Map();
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (!(bytes instanceof Uint8Array) || bytes.length > WRAPPER) return new Module(bytes);
      const key = bytes.join();
      if (!made.has(key)) made.set(key, new Module(bytes));
      return made.get(key);
    },
  });
}

/** @param {string} address */
async function compile(address) {
  const headers = { "Content-Type": "application/wasm" }; // which not every host says
  return WebAssembly.compileStreaming(new Response((await fetch(address)).body, { headers }));
}

/** While the page is still too busy to send anything. What fails here fails again in `restore`.
 * @param {string} folder Pyodide's */
export function getAhead(folder) {
  const address = (/** @type {string} */ name) => new URL(`../${folder}/${name}`, location.href).href;
  compiling = compile(address("pyodide.asm.wasm"));
  Promise.allSettled([compiling, import(address("pyodide.asm.js")), import(address("pyodide.js"))]);
}

/** @param {Boot} boot @returns {Promise<any>} Pyodide, with the session imported */
export function startPython(boot) {
  // The options for snapshots are private to Pyodide, whose version is pinned.
  return boot.fromSnapshot ? restore(boot) : startAfresh(boot);
}

/** Everything is asked for at once, since Pyodide would wait for each in turn. @param {Boot} boot */
async function restore(boot) {
  const { files, build } = boot;
  const kept = await findSnapshot(build);
  if (!kept) throw new Error("no-snapshot");
  const snapshot = readSnapshot(kept);
  const compiled = compiling ?? compile(files["pyodide.asm.wasm"]);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  // Pyodide is given only the heading. To pour the rest straight in saves copying all of the memory twice.
  return load(
    boot,
    { _loadSnapshot: snapshot.then(({ heading }) => heading) },
    (create) => async (settings) => {
      const { size, stretches } = await snapshot;
      const module = await create(Object.assign(settings, { INITIAL_MEMORY: size }));
      for (const [start, bytes] of stretches.splice(0)) module.HEAPU8.set(bytes, start);
      return module;
    },
  );
}

/** @param {Boot} boot */
async function startAfresh(boot) {
  const { files, build } = boot;
  const pyodide = await load(boot, { _makeSnapshot: canKeepSnapshot() });
  pyodide.globals.set("engine", files.engine); // as tools/bytecode.py writes it
  for (const name of Object.keys(files)) delete files[name];
  pyodide.runPython(`
import marshal
finder, modules = marshal.loads(engine.to_bytes())
del engine
exec(finder)
install(modules)
import_lazy_modules()
from pinochle.session import Session
Session.warm_up()`);
  try {
    const memory = pyodide.makeMemorySnapshot(); // now, before there is any game in it
    whenCalm(() => keepSnapshot(build, memory));
  } catch {} // the next visit starts as this one did
  return pyodide;
}

/** @param {Boot} boot @param {object} options @param {(create: Create) => Create} [adapt] */
async function load({ files, info }, options, adapt = (create) => create) {
  // Where WebAssembly is forbidden or its file is damaged, Pyodide only warns, and waits for ever.
  const refused = new Promise((_, reject) => {
    console.warn = (cause) => cause instanceof Error && reject(cause);
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      reject(event.reason);
    };
  });
  await WebAssembly.compile(EMPTY_WASM);
  // Pyodide has no option for being handed its files, so its requests are answered from them.
  self.fetch = async (url) =>
    new Response(files[String(url).slice(NOWHERE.length)], {
      headers: { "Content-Type": "application/wasm" },
    });
  const scripts = Promise.all([import(files["pyodide.js"]), import(files["pyodide.asm.js"])]);
  const loaded = scripts.then(([{ loadPyodide }, { default: create }]) =>
    loadPyodide({
      indexURL: NOWHERE,
      createPyodideModule: adapt(create),
      lockFileContents: { info, packages: {} },
      ...options,
    }),
  );
  return Promise.race([loaded, refused]);
}
