"""The routes that answer with JSON."""
