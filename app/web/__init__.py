"""Thin Flask blueprints, request schemas, errors and headers."""
