"""The pages of FIDE's rating site."""
