"""Follows a FIDE rating from one monthly list to the next."""
