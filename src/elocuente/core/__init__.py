"""Games, people, reasons and small types. Pure: no I/O and no wording."""
