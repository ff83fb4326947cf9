// Runs the app in Pyodide. Everything that it loads comes from the caches.

/** @typedef {{root: string, version: string, role: string, runtime: string, app: string, maxTouchPoints: number}} Setup */

// The compiled app is no zip, because unzipping its 500 files is a tenth of a start.
const UNPACK_COMPILED = `
import marshal, os
files = marshal.loads(packed.to_bytes())
for folder in {path.rpartition("/")[0] for path in files}:
    os.makedirs(folder, exist_ok=True)
for path, content in files.items():
    file = os.open(path, os.O_WRONLY | os.O_CREAT)
    os.write(file, content)
    os.close(file)
`;

const online = fetch.bind(self);
/** @type {any} */
let python;
/** @type {any} */
let engine;
/** @type {Setup} */
let setup;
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

async function loadPython() {
  const { loadPyodide } = await import(`${setup.runtime}pyodide.mjs`);
  python = await loadPyodide({ indexURL: setup.runtime });
}

/** @param {Setup} given */
async function start(given) {
  setup = given;
  // Pyodide avoids a crash on iPads, which it tells from Macs by a property that only a page has.
  Object.defineProperty(navigator, "maxTouchPoints", { value: setup.maxTouchPoints });
  const [archives] = await Promise.all([readArchives(), loadPython()]);
  python.runPython("import gc; gc.disable()"); // what is imported stays, so collecting finds nothing
  for (const packed of archives) {
    if (isWarm)
      python.runPython(UNPACK_COMPILED, { globals: python.toPy({ packed }, { depth: 1 }) });
    else python.unpackArchive(packed, "zip", { extractDir: "/app" });
  }
  python.runPython("import sys; sys.path.append('/app'); sys.dont_write_bytecode = True");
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
  if (data.start) return start(data.start);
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
