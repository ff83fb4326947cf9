"""Building the coach's tables. Only this needs NumPy, and it never runs at play."""
