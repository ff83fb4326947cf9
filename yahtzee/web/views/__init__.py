"""The pages: one blueprint for each topic."""
