"""Bytes and typed text in, games out. `registry` picks the reader."""
