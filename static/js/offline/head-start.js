// The shell runs this before all else, so that Python loads while the page does. engine.js takes
// the worker over.
const script = /** @type {HTMLScriptElement & {worker?: Worker}} */ (document.currentScript);

if (navigator.serviceWorker?.controller) {
  const runtime = new URL(script.dataset.runtime ?? "", location.href).href;
  const app = new URL("../../app.zip", script.src).href;
  script.worker = new Worker(new URL("engine-worker.js", script.src), { type: "module" });
  script.worker.onerror = () => delete script.worker;
  const ahead = { runtime, app, maxTouchPoints: navigator.maxTouchPoints };
  script.worker.postMessage({ ahead }, [new MessageChannel().port2]);
}
