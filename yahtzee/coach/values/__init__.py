"""The points that a card can still expect, on which all advice rests."""
