"""Writes the app as a plain website, on which the same Python runs in the browser."""
