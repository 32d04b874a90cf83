"""The questions about the players whom the page keeps."""
