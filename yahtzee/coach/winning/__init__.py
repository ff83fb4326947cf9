"""Playing to win: how a card may end, each player's chance, and the advice that follows."""
