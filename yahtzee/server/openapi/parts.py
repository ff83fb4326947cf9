"""Short ways to write JSON Schema."""

from collections.abc import Iterable

from yahtzee.record import Json

FLAG: Json = {"type": "boolean"}


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def number(low: int, high: int) -> Json:
    return {"type": "integer", "minimum": low, "maximum": high}


def list_of(items: Json, **bounds: object) -> Json:
    return {"type": "array", "items": items, **bounds}


def object_of(required: Json, optional: Json | None = None, *, closed: bool = False) -> Json:
    return {
        "type": "object",
        "required": list(required),
        "properties": {**required, **(optional or {})},
        "additionalProperties": not closed,
    }


def one_of(words: Iterable[str]) -> Json:
    return {"type": "string", "enum": list(words)}
