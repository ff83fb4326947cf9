"""The pages about many games: history, records, evenings, seasons, import and export."""
