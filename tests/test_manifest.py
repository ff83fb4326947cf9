import json
import struct
from urllib.parse import urljoin

from yahtzee import paths

MANIFEST = json.loads(paths.MANIFEST.read_bytes())


def size(png):
    width, height = struct.unpack(">II", png[16:24])
    return f"{width}x{height}"


def test_every_address_stays_under_a_path_prefix():
    base = "https://example.org/games/yahtzee/"
    for url in (MANIFEST["start_url"], MANIFEST["scope"], *(i["src"] for i in MANIFEST["icons"])):
        assert urljoin(base, url).startswith(base)


def test_the_icons_have_the_sizes_that_they_claim():
    icons = MANIFEST["icons"]
    assert [size((paths.ROOT / i["src"]).read_bytes()) for i in icons] == [
        i["sizes"] for i in icons
    ]


def test_the_apple_icon_is_180_pixels_and_opaque():
    png = (paths.STATIC / "icons" / "apple-touch-icon.png").read_bytes()
    has_alpha = png[25] & 4 or b"tRNS" in png
    assert (size(png), has_alpha) == ("180x180", False)
