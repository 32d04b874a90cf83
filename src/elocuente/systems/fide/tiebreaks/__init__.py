"""The tie-breaks of C.07 for individual events, and the places that they give."""
