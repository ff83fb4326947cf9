"""A device's games and settings as files, and such files read back."""
