"""From a file's bytes to named columns. docs/import.md gives the rules.

`files` makes a grid of cells, `rows` finds the table in it, and `columns` reads the values. Each step follows the
settings that it is given, and guesses the rest.
"""

from .importer import import_table
from .result import Table
from .settings import Settings

__all__ = ["Settings", "Table", "import_table"]
