"""A player's record: its model, its one schema, how games join it and how it is followed."""
