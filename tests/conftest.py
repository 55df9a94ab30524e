import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

from app import create_app

pytest_plugins = ["tests.support.browser", "tests.support.webkit"]

SAMPLES = Path(os.environ.get("SAMPLES_FOLDER", Path(__file__).parents[2] / "shared"))

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def client():
    return create_app({"TESTING": True}).test_client()


@pytest.fixture(scope="session")
def shared():
    if not SAMPLES.is_dir():
        pytest.skip("SAMPLES_FOLDER does not name a folder of the public sample files")
    return SAMPLES


@pytest.fixture(scope="session")
def r_cases():
    return json.loads((Path(__file__).parent / "data" / "r_lm.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def r_course():
    return json.loads((Path(__file__).parent / "data" / "r_course.json").read_text(encoding="utf-8"))
