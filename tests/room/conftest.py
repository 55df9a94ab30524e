import pytest

from app import create_app
from tests.support.rooms import HostedRoom


@pytest.fixture
def rooms_file(tmp_path):
    return tmp_path / "private" / "rooms.sqlite"


@pytest.fixture
def client(rooms_file):
    return create_app({"TESTING": True, "ROOMS_FILE": str(rooms_file)}).test_client()


@pytest.fixture
def room(client):
    return HostedRoom(client)
