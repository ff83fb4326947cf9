"""Building the coach's tables and networks. Only this needs NumPy, and it never runs at play."""
