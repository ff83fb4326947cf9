"""Exact odds, advice on any card, and reviews. Only `training` needs NumPy."""
