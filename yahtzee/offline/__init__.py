"""The app on a phone, inside Pyodide. Only the engine's worker script calls this."""
