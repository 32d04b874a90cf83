"""The rating systems, a folder each, behind one interface. Pure: no I/O."""
