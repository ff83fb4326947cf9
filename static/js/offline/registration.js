// The page's side of the service worker. A browser stops a worker that it thinks idle or stuck,
// Firefox after a minute. A message puts that off, and starts a stopped worker again.
import { update, version } from "../page/state.js";

const WORKER = new URL(document.body.dataset.worker ?? "", location.href);
const MESSAGE_EVERY_MS = 5000;
const UPDATE_RETRY_MS = 30_000;

/** @param {ServiceWorker} worker */
async function keepRunningUntilInstalled(worker) {
  const timer = setInterval(() => worker.postMessage("keep running"), MESSAGE_EVERY_MS);
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  clearInterval(timer);
}

/** An update that breaks off goes on later, from the pieces that it has. @param {ServiceWorkerRegistration} registration */
async function followUpdate(registration) {
  const worker = registration.installing;
  if (!worker) return;
  await keepRunningUntilInstalled(worker);
  if (worker.state === "redundant") retryUpdateLater(registration);
}

/** @param {ServiceWorkerRegistration} registration */
function retryUpdateLater(registration) {
  if (!registration.active) return;
  setTimeout(
    () => registration.update().catch(() => retryUpdateLater(registration)),
    UPDATE_RETRY_MS,
  );
}

/** @returns {Promise<ServiceWorkerRegistration | undefined>} nothing where service workers are blocked */
export async function register() {
  // Registering waits for an update that is under way, which must be kept running meanwhile.
  const registration =
    (await navigator.serviceWorker.getRegistration(WORKER).then(ownRegistration)) ??
    (await navigator.serviceWorker.register(WORKER));
  if (registration && !registration.onupdatefound) {
    registration.onupdatefound = () => followUpdate(registration);
    void followUpdate(registration);
  }
  return registration;
}

/** Not that of another app higher up on this host, nor one whose worker failed to install. @param {ServiceWorkerRegistration} [found] */
function ownRegistration(found) {
  return found?.active?.scriptURL === WORKER.href ? found : undefined;
}

/** @param {ServiceWorker} worker @returns {Promise<string>} */
function askOnce(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ download: version }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, MESSAGE_EVERY_MS, "no answer yet");
  });
}

/** @param {ServiceWorkerRegistration} registration @returns {Promise<string>} how it went */
async function askToDownload(registration) {
  for (;;) {
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    if (newest) await keepRunningUntilInstalled(newest);
    if (!registration.active) return "not installed";
    const outcome = await askOnce(registration.active);
    if (outcome !== "no answer yet") return outcome;
  }
}

/** The service worker of this very version downloads the engine. @param {ServiceWorkerRegistration} registration */
export async function downloadEngine(registration) {
  let outcome = await askToDownload(registration);
  if (outcome === "other version") {
    await registration.update();
    outcome = await askToDownload(registration);
  }
  if (outcome !== "done") throw new DOMException("not downloaded", outcome);
}

navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (data.version === version) update({ progress: data.progress });
});
