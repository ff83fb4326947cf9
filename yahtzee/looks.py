"""The colours and faces that a person can choose. Records hold these values, so none may go."""

from typing import NamedTuple

COLOURS = ("gold", "blue", "pink", "green", "violet", "orange", "teal", "grey", "lemon")
FACES = tuple("🦊🐙🌷🦖🐱🐶🐼🐸🦁🦄🦉🐝🐧🐢🐳🦋🍓🍀🌻🌈🚀⚽🎸")


class Look(NamedTuple):
    colour: str
    face: str | None = None  # with none, the person's initial is shown
