"""The rule sets that come with the app."""
