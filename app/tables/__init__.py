"""From a file's bytes to named columns. docs/import.md gives the rules."""

from .importer import import_table
from .result import Table
from .settings import Settings

__all__ = ["Settings", "Table", "import_table"]
