"""A host of plain files, as GitHub Pages is, with the site under a path of its own."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE_PATH = "family/dice"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if "/app.zip" in self.path:
            self.server.flowing.wait()
        super().do_GET()

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(Path(self.directory, SITE_PATH, "404.html").read_bytes())

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/{SITE_PATH}/"
        self.asked = []
        self.flowing = threading.Event()  # while it is clear, the engine's last file waits
        self.flowing.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.flowing.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
