"""Title norms. Pure. A bare article here is from B.01, in its edition of January 2024."""
