// Runs the app in Pyodide. Everything that it loads comes from the caches.

/** @typedef {{runtime: string, app: string, maxTouchPoints: number}} Runtime */
/** @typedef {Runtime & {root: string, version: string, role: string}} Setup */

const online = fetch.bind(self);
/** @type {any} */
let python;
/** @type {any} */
let engine;
/** @type {Setup} */
let setup;
/** @type {Promise<void> | undefined} */
let loading;
let isWarm = false;

/** @param {string} url */
const kept = async (url) => (await caches.match(url, { ignoreVary: true })) ?? online(url);

self.fetch = async (request) => {
  const url = request instanceof Request ? request.url : String(request);
  if (!url.endsWith(".wasm")) return kept(url);
  return kept(`${url}.gz`); // which was unpacked on its way into the cache
};

/** The app and Babel: compiled and as one, if they can be. */
async function readArchives() {
  const compiled = await caches.match(`${setup.app}?compiled`);
  isWarm = Boolean(compiled);
  const archives = compiled
    ? [compiled]
    : [await kept(setup.app), await kept(`${setup.runtime}babel.zip`)];
  return Promise.all(archives.map((archive) => archive.arrayBuffer()));
}

/** @param {Runtime} given */
async function loadPython({ runtime, maxTouchPoints }) {
  // Pyodide avoids a crash on iPads, which it tells from Macs by a property that only a page has.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  python = await loadPyodide({ indexURL: runtime });
}

/** Ahead of `start`, if the phone has the engine. @param {Runtime} given */
async function getAhead(given) {
  if (await caches.match(given.app)) await (loading ??= loadPython(given));
  return {};
}

/**
 * The compiled app is no zip, because unzipping its 500 files is a tenth of a start.
 * @param {Uint8Array} packed a line of JSON with each file's path and size, and then the files
 */
function unpackCompiled(packed) {
  let at = packed.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const files = JSON.parse(new TextDecoder().decode(packed.subarray(0, at)));
  for (const folder of new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/")))))
    python.FS.mkdirTree(folder);
  for (const [path, size] of files) python.FS.writeFile(path, packed.subarray(at, (at += size)));
}

/** @param {Setup} given */
async function start(given) {
  setup = given;
  const [archives] = await Promise.all([readArchives(), (loading ??= loadPython(setup))]);
  python.runPython("import gc; gc.disable()"); // what is imported stays, so collecting finds nothing
  for (const packed of archives) {
    if (isWarm) unpackCompiled(new Uint8Array(packed));
    else python.unpackArchive(packed, "zip", { extractDir: "/app" });
  }
  python.runPython("import sys; sys.path.append('/app'); sys.dont_write_bytecode = False");
  const { root, version, role, runtime } = setup;
  engine = python
    .pyimport("yahtzee.offline.app")
    .Engine(root, version, runtime.split("/").at(-2), role);
  python.runPython("gc.freeze(); gc.enable()");
  return {};
}

async function warm() {
  if (isWarm) return {};
  isWarm = true;
  for (const packed of python.pyimport("yahtzee.offline.precompile").steps(engine.app)) {
    if (packed) {
      const scope = new URL(setup.root, location.href);
      const cache = await caches.open(`yahtzee ${scope} app ${setup.version}`);
      await cache.put(`${setup.app}?compiled`, new Response(packed.toJs()));
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return {};
}

/** @param {{asked: string, body: ArrayBuffer, afresh: boolean}} message */
function answer({ asked, body, afresh }) {
  const bytes = python.toPy(new Uint8Array(body));
  const answered = engine.answer(asked, bytes, afresh);
  const [head, content] = answered.toJs();
  for (const proxy of [bytes, answered]) proxy.destroy();
  return { head, content };
}

/** @param {{download: string, body: ArrayBuffer}} message */
function saveDownload({ download, body }) {
  const bytes = python.toPy(new Uint8Array(body));
  python.pyimport("yahtzee.downloads").save(download, bytes);
  bytes.destroy();
  return {};
}

/** @param {any} data */
function act(data) {
  if (data.ahead) return getAhead(data.ahead);
  if (data.start) return start(data.start);
  if (data.unlend) return engine.unlend() ?? {};
  if (data.moves) return engine.lend(data.moves) ?? {};
  if (data.warm) return warm();
  return data.download ? saveDownload(data) : answer(data);
}

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage(await act(data));
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
