"""The way through a game's menu."""

FOLDED = {
    "Players": ["Players and other phones"],
    "Send or receive": ["Players and other phones", "Send or receive"],
    "Abandon": ["End game…", "Abandon"],
}
AT_THE_TOP = ("Virtual dice", "Coach", "Rules", "End game…", "Delete")


def taps_to(name):
    return [
        "Menu and settings",
        *FOLDED.get(name, [name] if name in AT_THE_TOP else ["More", name]),
    ]
