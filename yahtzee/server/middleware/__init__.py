"""Hooks around every request. Each has an `install(app)`, which the factory calls."""
