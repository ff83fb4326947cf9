"""Browser contexts as phones, watched for script errors and CSP violations."""

from contextlib import contextmanager

from tests.browser.support import chromium
from tests.browser.support.player import Player


@contextmanager
def phones(browser, home):
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def phone(address=home, context=None, **options):
        context = context or browser.new_context(**{**chromium.PHONE, **options})
        contexts.append(context)
        context.set_default_timeout(chromium.PATIENCE_MS)
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on("console", note_violation)
        scripts = options.get("java_script_enabled", True)
        if scripts:
            context.clock.install()
        player = Player(context.new_page(), address, scripts)
        player.open(address)
        return player

    try:
        yield phone
    finally:
        for context in contexts:
            context.close()
    assert not faults
