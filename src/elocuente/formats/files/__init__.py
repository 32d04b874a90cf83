"""From a path or a stream to text, or to the cells of a workbook."""
