"""Scenarios, data sets, lessons and definitions, as data files."""
