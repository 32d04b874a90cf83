"""What a season reads besides games: FIDE's published ratings, a squad, and its own record."""
