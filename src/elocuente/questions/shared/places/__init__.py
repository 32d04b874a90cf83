"""The places in a report: which tie-breaks give them, and why."""
