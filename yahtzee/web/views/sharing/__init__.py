"""The pages that bring a game to other screens, through the server or without one."""
