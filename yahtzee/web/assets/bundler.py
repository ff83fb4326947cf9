"""Our ES modules as one script. Compressed together, they weigh far less than one by one.

Each becomes a function that returns its exports, so they may have no cycles, default exports
or exported `let`. Anything that would change its meaning is refused.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path

_IMPORT = re.compile(r'^import (?:(?:\* as )?(\w+|\{[^}]*\}) from )?"([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+|\{[^}]*\}))", re.M)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*|\bimport\(", re.MULTILINE)


def join(entry: Path, read: Callable[[Path], str]) -> str:
    """`entry` and all that it imports from its folder. Other imports stay imports."""
    outside: dict[str, None] = {}
    names: dict[Path, str] = {}
    parts: list[str] = []

    def address(file: Path) -> str:
        return f"./{Path(os.path.relpath(file, entry.parent)).as_posix()}"

    def add(file: Path, importers: tuple[Path, ...]) -> str:
        def imported(found: re.Match[str]) -> str:
            other = Path(os.path.normpath(file.parent / found[2]))
            if not other.is_relative_to(entry.parent):
                outside[found[0].replace(found[2], address(other))] = None
                return ""
            name = names.get(other) or add(other, (*importers, file))
            return f"const {found[1].replace(' as ', ': ')} = {name};\n" if found[1] else ""

        if file in importers:
            raise ValueError(f"{file.name} imports itself, through {importers[-1].name}")
        source = _IMPORT.sub(imported, read(file))
        exported = [
            name
            for declared in _EXPORT.findall(source)
            for name in re.findall(r"(?:^|[{,])\s*(\w+)", declared)
        ]
        source = _EXPORT.sub("", source)
        if other_form := _OTHER_FORM.search(source):
            raise ValueError(f"{file.name} cannot be joined: {other_form[0]}")
        source = source.replace("import.meta.url", f'new URL("{address(file)}", import.meta.url)')
        name = names[file] = f"${len(names)}"
        parts.append(
            f"const {name} = (() => {{\n{source}return {{{', '.join(exported)}}};\n}})();\n"
        )
        return name

    add(entry, ())
    return "".join([*outside, *parts])
