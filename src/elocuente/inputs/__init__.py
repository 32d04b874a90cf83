"""The only route from typed text, rows or files to games, with their rules and the player's K."""
