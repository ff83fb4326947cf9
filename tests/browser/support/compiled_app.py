"""Handing a new phone the app as another phone compiled it, which is most of an install's work."""

_READ = """async () => {
  const app = new URL(`assets/${document.body.dataset.version}/app.zip?compiled`, location.href);
  const reader = new FileReader();
  reader.readAsDataURL(await (await caches.match(app)).blob());
  await new Promise(resolve => (reader.onload = resolve));
  return reader.result.split(",")[1];
}"""
_KEEP_BEFORE_STARTING = """{
  const bytesOf = base64 => Uint8Array.from(atob(base64), byte => byte.charCodeAt(0));
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = async function (message, ports) {
    if (message.start) {
      const {root, version, app} = message.start;
      const cache = await caches.open(`yahtzee ${new URL(root, location.href)} app ${version}`);
      if (!(await cache.match(`${app}?compiled`)))
        await cache.put(`${app}?compiled`, new Response(bytesOf("%s")));
    }
    post.call(this, message, ports);
  };
}"""


def script_from(page):
    """An init script for other phones, from the opening page of one that is ready."""
    return _KEEP_BEFORE_STARTING % page.evaluate(_READ)
