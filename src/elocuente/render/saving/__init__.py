"""Saving files and folders without losing what was there."""
