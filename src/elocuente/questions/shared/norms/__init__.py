"""A norm's facts, attempts and notes, for checking one and for aiming at one."""
