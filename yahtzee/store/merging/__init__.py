"""Records from outside, for sync and import: which stored game each is, and what it adds."""
