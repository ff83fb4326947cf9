"""Keeping games. `protocol` is what a store does; the other modules build on it."""
