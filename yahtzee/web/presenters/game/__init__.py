"""What one game's screens show: its card, its result and the scoreboard."""
