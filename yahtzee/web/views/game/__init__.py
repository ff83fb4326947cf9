"""The pages of one game: a tap on its card, its dialogs, and what changes it later."""
