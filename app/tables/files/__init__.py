"""From bytes to a grid of cells: text, and workbooks."""
