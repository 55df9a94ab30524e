import pytest

from app.stats.errors import InputError
from app.tables import import_table


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


@pytest.fixture
def read():
    return lambda content, **options: import_table(as_bytes(content), **options)


@pytest.fixture
def values(read):
    """A file's columns as {name: values}."""
    return lambda content, **options: {c.name: c.values for c in read(content, **options).columns}


@pytest.fixture
def refusal(read):
    def message(content, **options):
        with pytest.raises(InputError) as caught:
            read(content, **options)
        return str(caught.value)

    return message


@pytest.fixture
def column(read):
    """Reads cells as the first column of a pasted table, and returns it with the table."""

    def read_cells(cells, name="a", **options):
        rows = "".join(f"{cell}\t{row}\n" for row, cell in enumerate(cells))
        table = read(f"{name}\tb\n{rows}", **options)
        return table.columns[0], table

    return read_cells
