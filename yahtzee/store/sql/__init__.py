"""The store in SQLite or PostgreSQL. `store.open_store` gives one."""
