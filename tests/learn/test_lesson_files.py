"""Loading lessons: ours, the one in the docs, and an instructor's broken ones."""

import html
import re
from pathlib import Path

import pytest

from app import create_app
from app.content.glossary import glossary
from app.learn import lesson_files
from app.learn.measures import MEASURES, TERM_MEASURES, find_measure
from app.learn.quiz.topics import TOPICS

DOCS = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", DOCS, re.DOTALL)[1]
FILES = lesson_files.paths_by_name(None)


@pytest.fixture
def own(tmp_path):
    return create_app({"LESSONS": str(tmp_path)}).test_client()


def text_of(response):
    return html.unescape(response.text)


def test_the_ten_lessons_load_and_are_listed(client):
    page = text_of(client.get("/learn"))
    assert len(FILES) == page.count("data-lesson=") == 10
    assert "could not be loaded" not in page


@pytest.mark.parametrize("name", FILES)
def test_a_page_holds_neither_the_answer_nor_the_reasons(client, name):
    for number, part in enumerate(lesson_files.load(FILES[name]).parts, start=1):
        page = text_of(client.get(f"/learn?lesson={name}&part={number}"))
        assert all(option.text in page and option.feedback not in page for option in part.options)


def test_the_docs_name_every_lesson_topic_and_measure():
    assert [name for name in FILES if f"lesson={name}`" not in DOCS] == []
    assert [name for name in (*MEASURES, *TERM_MEASURES, *TOPICS) if f"`{name}`" not in DOCS] == []


def test_every_measure_has_a_definition_of_one_sentence():
    for name in (*MEASURES, *TERM_MEASURES):
        definition = glossary()[find_measure(name).glossary_key].definition
        assert definition.endswith(".") and ". " not in definition


def test_every_quiz_topic_leads_to_a_lesson():
    assert {topic.lesson for topic in TOPICS.values()} <= set(FILES)


def test_the_example_in_the_docs_can_be_added_and_done(tmp_path, monkeypatch):
    (tmp_path / "01-springs.toml").write_text(EXAMPLE, encoding="utf-8-sig", newline="\r\n")
    monkeypatch.setenv("SANDBOX_LESSONS", str(tmp_path))
    client = create_app().test_client()
    assert "Springs" in client.get("/learn").text
    assert "A spring stretches 2.015 mm" in client.get("/learn?lesson=springs").text
    scene = client.post("/ui/learn/solution", json={"lesson": "springs", "part": 1}).json
    attempt = {"lesson": "springs", "part": 1, "guess": 2, "scene": scene}
    assert "from 2.015 to 1.195" in client.post("/ui/learn/check", json=attempt).json["explanation"]


def test_a_file_replaces_the_lesson_of_its_name_and_edits_show_at_once(own, tmp_path):
    for title in ("Springs", "Coils"):
        (tmp_path / "calibration.toml").write_text(EXAMPLE.replace("Springs", title), encoding="utf-8")
        page = own.get("/learn").text
        assert title in page and page.count("data-lesson=") == 10


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "Springs"', "title = Springs", "line 1"),
        ("hint =", "hnit =", "unknown field `hnit`"),
        ("right = true, ", "", "part 1: Exactly one option"),
        ('measure = "slope"', 'measure = "slop"', "“slop” is not a measure"),
        ("[[leverage]]", "[[lever]]", "[[lever]] is not a term"),
        ("stretches {slope}", "stretches {end.slope}", "{end.slope} has no value yet"),
        ("below = 1.5", "below = 3", "done before the student starts"),
        ("below = 1.5", "below = 0.5", "misses the goal “The slope is below 1.5”: its measure is 1.195"),
        ("move = 1 }", "add = 1 }", "The solution goes beyond `allow`"),
        ("[[5, 10, 12]]", "[[9, 10, 12]]", "names point 9, but there are 5"),
        ("[2, 4, 6, 8, 10]", "[2, 4, 6]", "same number of rows"),
        ("view =", "veiw =", "In the scene: Object contains unknown field `veiw`"),
        ("view =", 'library = "examples/none"\nview =', "no scene “examples/none”"),
    ],
)
def test_a_bad_file_is_named_with_its_fault_and_the_rest_carry_on(own, tmp_path, old, new, message):
    (tmp_path / "springs.toml").write_text(EXAMPLE.replace(old, new), encoding="utf-8")
    page = text_of(own.get("/learn"))
    assert "springs.toml" in page and message in page and str(tmp_path) not in page
    assert page.count("data-lesson=") == 10
    assert own.get("/learn?lesson=multiple-regression").status_code == 200


def test_a_file_in_another_encoding_or_a_missing_folder_is_reported(own, tmp_path):
    (tmp_path / "springs.toml").write_text(EXAMPLE, encoding="utf-16")
    assert "springs.toml must be saved as UTF-8" in own.get("/learn").text
    lost = create_app({"LESSONS": str(tmp_path / "lost")}).test_client()
    assert "SANDBOX_LESSONS does not name a folder" in lost.get("/learn").text


def test_an_authors_text_stays_text(own, tmp_path):
    marked = EXAMPLE.replace("Springs", "<i>a</i>").replace("**one**", "**<i>b</i>** [[r|<i>c</i>]]")
    (tmp_path / "springs.toml").write_text(marked.replace('"load"', '"</script><i>"'), encoding="utf-8")
    page = own.get("/learn?lesson=springs").text
    assert "<i>" not in page and all(f"&lt;i&gt;{letter}" in page for letter in "abc")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("lesson=nothing", "no lesson of that name"),
        ("lesson=calibration&part=3", "has no part 3"),
        ("lesson=calibration&part=two", "must be a whole number"),
        ("quiz=-1", "must be a whole number"),
        ("quiz=1&topic=maths", "no such quiz topic"),
    ],
)
def test_a_bad_link_gives_the_contents_and_the_reason(client, query, message):
    response = client.get(f"/learn?{query}")
    assert response.status_code == 404 and message in response.text and "Scatter and r" in response.text


def test_no_run_of_eight_words_comes_from_the_course_texts(shared):
    def runs(paths):
        words = re.findall(r"[a-z]+", " ".join(path.read_text(encoding="utf-8") for path in paths).lower())
        return {" ".join(words[start : start + 8]) for start in range(len(words) - 7)}

    assert runs(FILES.values()) & runs((shared / "course-notes").glob("*.txt")) == set()
