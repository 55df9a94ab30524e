import json
from pathlib import Path

import pytest
from hypothesis import settings

from app import create_app

pytest_plugins = ["tests.support.browser"]

SHARED = Path(__file__).parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def client():
    return create_app({"TESTING": True}).test_client()


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the public sample files are not in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def r_cases():
    return json.loads((Path(__file__).parent / "data" / "r_lm.json").read_text(encoding="utf-8"))
