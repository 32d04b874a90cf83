"""The page's saved record, to and from the package's cards."""
