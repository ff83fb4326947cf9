"""The coach's pages: hints, reviews and practice."""
