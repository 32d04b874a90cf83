"""The textbook Elo formula."""
