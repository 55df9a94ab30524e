"""The numeric core: numpy and scipy only. NaN marks a value that is undefined."""
