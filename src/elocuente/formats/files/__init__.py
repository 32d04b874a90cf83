"""Turning a path or a stream into text, or into the cells of a workbook."""
