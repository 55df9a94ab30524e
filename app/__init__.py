"""Regression Sandbox."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(overrides: dict[str, Any] | None = None) -> "Flask":
    """The WSGI application."""
    # Imported late: the numeric core loads without Flask, and the command sets up BLAS before numpy loads.
    from .web.factory import build

    return build(overrides or {})
