"""A sheet of games between named players."""
