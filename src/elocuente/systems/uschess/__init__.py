"""US Chess ratings. A bare number is a section of "The US Chess Rating system" of 2025-07-26."""
