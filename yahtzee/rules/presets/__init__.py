"""The rule sets that come with the app: how each plays, and what it is called.

Stored games name a preset by its id, so a definition in definitions.json never changes.
"""
