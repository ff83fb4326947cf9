"""`yahtzee site`."""

import hashlib
import json
import re
import socket
import subprocess
import sys
import zipfile
from urllib.request import ProxyHandler, build_opener

from click.testing import CliRunner

from yahtzee.cli import main


def write_site(folder):
    return CliRunner().invoke(main, ["site", str(folder)])


def test_every_address_is_relative_and_leads_to_a_file(tmp_path):
    assert write_site(tmp_path).exit_code == 0
    worker = (tmp_path / "service-worker.js").read_text("utf-8")
    release = json.loads(re.match(r"const RELEASE = (.*);", worker)[1])
    downloads = [*release["runtime"], release["app"], *release["tables"]]
    wholes = [download["url"] for download in downloads]
    pieces = [piece for download in downloads for piece in download["pieces"]]
    linked = re.findall(r'(?:href|src)="([^"#]+)"', (tmp_path / "index.html").read_text("utf-8"))
    for address in (release["shell"], *release["files"], *wholes, *pieces, *linked):
        assert address.startswith("./")
        assert (tmp_path / address).is_file()
    for piece in (tmp_path / address for address in pieces):
        assert hashlib.sha256(piece.read_bytes()).hexdigest() == piece.stem

    with zipfile.ZipFile(tmp_path / release["app"]["url"]) as app:
        names = app.namelist()
    assert [name.split("/sq/")[1] for name in names if "/sq/" in name] == ["name.txt", "player.txt"]
    assert not [name for name in names if name.startswith(("yahtzee/server", "yahtzee/store/sql"))]


def test_writing_again_replaces_the_old_version_and_keeps_other_files(tmp_path):
    (tmp_path / "CNAME").write_text("dice.example")
    write_site(tmp_path)
    (tmp_path / "assets" / "old").mkdir()
    assert write_site(tmp_path).exit_code == 0
    assert not (tmp_path / "assets" / "old").exists()
    assert (tmp_path / "CNAME").read_text() == "dice.example"


def test_another_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("ours")
    result = write_site(tmp_path)
    assert result.exit_code == 1
    assert "holds other files" in result.output
    assert [file.read_text() for file in tmp_path.iterdir()] == ["ours"]


def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    result = write_site(tmp_path / "file" / "site")
    assert result.exit_code == 1
    assert result.output.startswith("Error: Cannot write to")


def test_the_site_carries_the_servers_licences(tmp_path, client):
    write_site(tmp_path)
    assert (tmp_path / "licenses.txt").read_bytes() == client.get("/licenses.txt").data


def test_scripts_are_served_as_scripts_where_the_system_calls_them_text(tmp_path):
    script = (
        "import mimetypes; mimetypes.add_type('text/plain', '.js'); "
        "mimetypes.add_type('text/plain', '.mjs'); from yahtzee.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "site", tmp_path, "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            modules = [file for file in tmp_path.glob("engine/*/*.mjs") if file.is_file()]
            for file in (tmp_path / "service-worker.js", modules[0]):
                address = f"{url}/{file.relative_to(tmp_path).as_posix()}"
                with build_opener(ProxyHandler({})).open(address, timeout=60) as answer:
                    assert answer.headers.get_content_type() == "text/javascript"
        finally:
            process.kill()


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(main, ["site", str(tmp_path), "--serve", "--port", port])
    assert result.exit_code == 1
    assert f"Error: Cannot listen on port {port}" in result.output
