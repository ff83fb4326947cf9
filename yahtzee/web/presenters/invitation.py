"""A link, a QR code and a short code for another phone."""

from urllib.parse import urlsplit

from flask import current_app, request

from yahtzee.store.protocol import Code


def for_other_phones(address: str) -> str:
    """The full address, with the LAN host in place of localhost."""
    lan: str | None = current_app.config.get("LAN_URL")
    return (lan if lan and is_loopback() else request.host_url).rstrip("/") + address


def is_loopback() -> bool:
    return urlsplit(request.host_url).hostname in ("127.0.0.1", "localhost", "::1")


def invitation(code: Code, address: str) -> dict[str, object]:
    link = for_other_phones(address)
    return {
        "link": link,
        "qr": qr(link),
        "code": spaced(code),
        "unreachable": is_loopback() and not current_app.config.get("LAN_URL"),
    }


def spaced(code: Code) -> str:
    half = len(code.code) // 2
    return f"{code.code[:half]} {code.code[half:]}"


def qr(text: str) -> str:
    """A PNG as a data address. Samsung Internet's dark mode makes an SVG code unreadable."""
    import segno  # only a server shows codes, so the offline engine does without it

    return segno.make_qr(text, error="m").png_data_uri(scale=12, border=3)
