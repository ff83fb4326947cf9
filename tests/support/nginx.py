"""A real nginx on loopback that runs docs/nginx.conf, with only its ports and files changed."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.support.processes import PATIENCE_SECONDS

SITE = Path(__file__).parents[2] / "docs" / "nginx.conf"
_SELF_SIGNED = (
    "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=scorekeeper.test "
    "-keyout privkey.pem -out fullchain.pem"
)
_MAIN = """
daemon off;
pid nginx.pid;
error_log main.log;
events {}
http {
    access_log default.log;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    uwsgi_temp_path temp;
    scgi_temp_path temp;
    include site.conf;
}
"""


def _program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if found is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{name} is not installed")
    return found


@contextmanager
def in_front_of(server, folder):
    """Gives the HTTPS port and the plain one. Every log is a *.log in the folder."""
    program = _program("nginx")
    make_certificate = [_program("openssl"), *_SELF_SIGNED.split()]
    subprocess.run(make_certificate, cwd=folder, check=True, capture_output=True)
    with ExitStack() as stack:
        # nginx inherits sockets that listen already, so no other test can take their ports.
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2)]
        secure, plain = (each.getsockname()[1] for each in sockets)
        site = SITE.read_text("utf-8")
        for theirs, ours in {
            "listen 443": f"listen 127.0.0.1:{secure}",
            "listen 80": f"listen 127.0.0.1:{plain}",
            "server 127.0.0.1:8000": f"server 127.0.0.1:{server.port}",
            "/etc/letsencrypt/live/dice.example.org": str(folder),
            "/var/log/nginx": str(folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        (folder / "site.conf").write_text(site, "utf-8")
        user = "user root;" if os.geteuid() == 0 else ""  # nobody else may enter the folder
        (folder / "nginx.conf").write_text(user + _MAIN, "utf-8")
        for each in sockets:
            each.setblocking(False)
        files = [each.fileno() for each in sockets]
        process = subprocess.Popen(
            [program, "-p", folder, "-c", folder / "nginx.conf", "-e", folder / "main.log"],
            env={"NGINX": "".join(f"{file};" for file in files)},
            pass_fds=files,
        )
    try:
        yield secure, plain
    finally:
        process.terminate()
        process.wait(PATIENCE_SECONDS)
