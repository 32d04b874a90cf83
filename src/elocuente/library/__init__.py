"""The front for Python programs."""
