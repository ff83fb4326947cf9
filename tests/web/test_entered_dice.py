"""Entered dice belong to one turn, on every way that leads from them to a score."""

import pytest

from tests.support.scorebook import dated
from tests.support.stories import table
from tests.web.owner import Owner


@pytest.mark.parametrize(
    ("faces", "control"),
    [("12", {"label": "Take back the last die"}), ("12345", {"data_box": "yahtzee"})],
)
def test_they_are_dropped_once_their_turn_is_written(client, faces, control):
    owner = Owner(client)
    card = owner.sit_down(dated(table("official", virtual_dice=False)))
    owner.press("Enter dice")
    for face in faces:
        entering = owner.press(face)
    owner.press(data_quick="full_house", on=card)
    assert "so these dice were not used" in owner.press(on=entering, **control).text
