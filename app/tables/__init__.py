"""From a file's bytes to named columns. docs/import.md gives the rules."""

from .importer import import_table
from .result import Table

__all__ = ["Table", "import_table"]
