"""Results as words, JSON, sheets, HTML and charts."""
