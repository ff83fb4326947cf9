"""Bundle static/js and static/css into static/build, which is what the app serves."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Installing the project puts esbuild here. It is a native program, and needs no Node.
ESBUILD_FOLDER = ROOT / ".esbuild"
OPTIONS = (
    "--bundle",
    "--minify",
    "--target=safari16.4,ios16.4,chrome112,firefox128",  # as in browser-floor.js
    "--external:./static/vendor/htmx.js",
    "--outdir=static/build",
    "--entry-names=[name]",
    "--log-level=warning",
)
ENTRY_POINTS = {
    "esm": (
        "static/js/main.js",
        "static/js/offline/engine-worker.js",
        "static/js/sending/codes.js",
        "static/css/app.css",
    ),
    "iife": ("static/js/service-worker.js", "static/js/offline/head-start.js"),  # classic scripts
}


def main() -> None:
    esbuild = shutil.which("esbuild", path=ESBUILD_FOLDER)
    if esbuild is None:
        raise SystemExit("esbuild is missing. Run: pip install -r requirements.txt")
    for output_format, files in ENTRY_POINTS.items():
        command = [esbuild, *files, f"--format={output_format}", *OPTIONS]
        subprocess.run(command, cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
