"""Tables of any origin, and the sheets that people keep themselves."""
