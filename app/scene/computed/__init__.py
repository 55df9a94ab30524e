"""Computed columns: a small arithmetic language. A formula is never run as code."""
