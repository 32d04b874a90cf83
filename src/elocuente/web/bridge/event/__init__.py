"""The Tournament place: one file, seen as standings, checks, norms and prizes."""
