"""Exact odds, and best play on a one-column card. Only `solver` and `build` need NumPy."""
