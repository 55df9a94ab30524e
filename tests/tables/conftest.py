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
