"""Packs the standard library and Flask for the offline engine. It runs inside Pyodide.

What the app imports becomes bytecode, since compiling is most of a start from source. The rest
stays source, which is smaller.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

PACKAGES = Path("/packages")
USED = (
    "flask cachetools babel.dates babel.numbers jinja2.ext jinja2.debug werkzeug.debug.repr "
    "array bisect csv gettext gzip heapq mimetypes pkgutil secrets statistics zipfile"
)
ENCODINGS = (
    "ascii cp437 cp1250 cp1251 cp1252 cp1253 idna latin_1 mac_roman punycode raw_unicode_escape "
    "unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le"
)
UNUSED = (
    "multiprocessing/ xmlrpc/ unittest/ _pyrepl/ wsgiref/ pdb.py doctest.py pydoc.py "
    "imaplib.py mailbox.py smtplib.py ftplib.py pickletools.py babel/messages/"
)
# What reads Excel's files. A phone fetches it only when it is given one.
WORKBOOKS = ("xml/", "openpyxl", "et_xmlfile", "defusedxml")


def bytecode(name: str, source: bytes) -> bytes:
    """A .pyc that is trusted without its source, and holds no docstrings."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


def pack(target: str, files: dict[str, bytes], imported: set[str]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in sorted(files.items()):
            if name.startswith(tuple(UNUSED.split())) or name.endswith("/"):
                continue
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.startswith("encodings/") and module not in imported:
                continue
            if name.endswith(".py") and module in imported:
                name, content = f"{name}c", bytecode(name, content)
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(PACKAGES))
    for module in (*USED.split(), *(f"encodings.{name}" for name in ENCODINGS.split())):
        importlib.import_module(module)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for file in filter(Path.is_file, PACKAGES.rglob("*")):
        files[file.relative_to(PACKAGES).as_posix()] = file.read_bytes()
    # Babel opens its data as files, so it cannot be imported from a zip.
    babel = {name: files.pop(name) for name in list(files) if name.startswith("babel/")}
    workbooks = {name: files.pop(name) for name in list(files) if name.startswith(WORKBOOKS)}
    pack("/tmp/workbooks.zip", workbooks, set(sys.modules))
    pack("/tmp/python_stdlib.zip", files, set(sys.modules))
    pack("/tmp/babel.zip", babel, set(sys.modules))


main()
