import subprocess
import sys

import pytest

from app import cli
from app.homework.own_questions import OWN_TOPICS
from scripts.environment import ROOT
from tests.support.course_systems import read_canvas, read_moodle

SCENES = ROOT / "app" / "content" / "examples"


@pytest.fixture
def questions(monkeypatch, tmp_path):
    def run(*arguments):
        out = tmp_path / "homework"
        monkeypatch.setattr(
            sys, "argv", ["regression-sandbox", "questions", "--out", str(out), *map(str, arguments)]
        )
        cli.main()
        return out.read_bytes()

    return run


@pytest.mark.slow
def test_another_process_writes_the_same_bytes(questions, tmp_path):
    arguments = ["--format", "canvas", "--versions", "2", "--seed", "7"]
    other = tmp_path / "other.zip"
    subprocess.run(
        [sys.executable, "-m", "app.cli", "questions", *arguments, "--out", other], cwd=ROOT, check=True
    )
    assert questions(*arguments) == other.read_bytes()
    assert [len(group) for group in read_canvas(other.read_bytes()).values()] == [2] * 14


def test_without_a_seed_the_new_one_is_printed(questions, capsys):
    arguments = ["--format", "moodle", "--topics", "r"]
    first = questions(*arguments)
    seed = capsys.readouterr().out.partition("with seed ")[2].partition(".")[0]
    assert questions(*arguments, "--seed", seed) == first != questions(*arguments)


def test_a_scene_is_asked_all_that_it_can_carry(questions):
    groups = read_moodle(
        questions("--format", "moodle", "--versions", 1, "--scene", SCENES / "concrete.json")
    )
    assert list(groups) == [
        "The slope",
        "The correlation r",
        "A prediction",
        "A residual",
        "The slope's interval",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--versions", 0], "from 1 to 1000"),
        (["--seed", -1], "nine digits"),
        (["--topics", "r,maths"], "no topic “maths”"),
        (["--scene", ROOT / "README.md"], "not a scene file"),
        (["--scene", ROOT / "absent.json"], "absent.json"),
        (["--scene", SCENES / "three-predictors.json"], "one predictor"),
    ],
)
def test_a_mistake_is_named_and_no_file_is_written(questions, tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        questions("--format", "print", *arguments)
    assert list(tmp_path.iterdir()) == []


def test_every_option_and_topic_is_documented(capsys):
    with pytest.raises(SystemExit):
        cli.parser().parse_args(["questions", "--help"])
    options = {word for word in capsys.readouterr().out.split() if word.startswith("--")} - {"--help"}
    docs = (ROOT / "docs" / "homework.md").read_text(encoding="utf-8")
    assert [word for word in [*options, *OWN_TOPICS] if f"`{word}" not in docs] == []
