"""The editor of house rules. It stores nothing until Save: each form carries the whole draft."""
