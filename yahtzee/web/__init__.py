"""The pages and the API. Nothing here needs threads, sockets or SQL."""
