"""Glicko, Glicko-2, and Glicko-2 as Lichess runs it."""
