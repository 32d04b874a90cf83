"""FIDE's list of players."""
