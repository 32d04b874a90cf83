"""A ladder's settings, and its sheet of players."""
