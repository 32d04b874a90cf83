"""The ratings that best explain all of a pool's games at once (the Bradley-Terry model)."""
