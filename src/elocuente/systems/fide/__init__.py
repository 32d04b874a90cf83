"""FIDE's rules. Pure. A bare article is from B.02, the regulation for standard ratings."""
