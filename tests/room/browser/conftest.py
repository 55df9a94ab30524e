import pytest

from scripts.harness import Server
from tests.support.hall import Hall


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its rooms are not in the home folder of whoever runs the tests."""
    with Server(SANDBOX_ROOMS_FILE=str(tmp_path_factory.mktemp("rooms") / "rooms.sqlite")) as running:
        yield running


@pytest.fixture
def hall(new_page, host):
    return lambda *steps, **options: Hall(new_page, host.url, *steps, **options)
