"""Passing games from phone to phone, as a link, as codes or as a file."""
