"""Readers that turn files and typed text into games. `registry` is the way in for files."""
