"""The simulate routes."""

from flask import Blueprint

blueprint = Blueprint("simulate", __name__)
