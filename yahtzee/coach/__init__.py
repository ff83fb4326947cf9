"""Exact odds, and best play on a one-column card. Only `training` needs NumPy."""
