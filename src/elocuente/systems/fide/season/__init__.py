"""A rating from list to list."""
