"""A player's record: its fields, its saved forms, merging games into it, and following it."""
