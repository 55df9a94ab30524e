import io
import re
import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from app.content import library
from app.homework.formats import FORMATS
from app.homework.order import Order
from app.homework.question_set import ALL_TOPICS, QUIZ_TOPICS, QuestionSet
from app.learn.quiz.topics import TOPICS
from tests.support.course_systems import READERS, Shown

SCENE = library.find("scenarios/influential")
EVERYTHING = Order(topics=ALL_TOPICS, versions=10, seed=8675309, scene=SCENE)


def written(name, order=EVERYTHING):
    return FORMATS[name].write(QuestionSet(order))


@pytest.fixture(scope="module", params=READERS)
def read_back(request):
    """Each question as it was made, beside the same one as the course system reads it."""
    groups = READERS[request.param](written(request.param))
    items = [item for group in QuestionSet(EVERYTHING).by_topic() for item in group]
    assert [len(group) for group in groups.values()] == [10] * len(ALL_TOPICS)
    return [(item, groups[item.title][item.version - 1]) for item in items]


def test_homework_offers_every_kind_of_quiz_question():
    assert sorted(QUIZ_TOPICS) == sorted(TOPICS)


def test_each_key_is_marked_right_and_each_misconception_wrong_and_named(read_back):
    for item, imported in read_back:
        blank = item.question.blank
        answers = [(position, it.misconception) for position, it in enumerate(item.question.choices)]
        if blank:
            answers = [(blank.text.split()[0].replace("−", "-"), "")]
            answers += [(f"{wrong.value:.6g}", wrong.misconception) for wrong in blank.wrong_numbers]
        for answer, misconception in answers:
            marked = imported.mark(answer)
            assert marked.right == (not misconception)
            assert misconception in marked.feedback
        assert len(imported.explanation) > 15


def test_a_number_that_is_a_few_percent_off_is_wrong(read_back):
    for item, imported in read_back:
        if blank := item.question.blank:
            step = 0.09 * (blank.scale or blank.value)
            assert not any(imported.mark(f"{blank.value + miss:.7g}").right for miss in (-step, step))


def test_every_image_is_a_file_with_alt_text_that_is_the_same_whatever_the_answer(read_back):
    alt_texts = {}
    for item, imported in read_back:
        for shown in (imported.shown, *imported.choices):
            assert shown.tags <= {
                *["p", "strong", "img", "table", "thead", "tbody", "tr", "th", "td", "details", "summary"]
            }
            assert not re.search(r"\[\[|\*\*|[{}]", shown.text)
            for image in shown.images:
                assert ElementTree.fromstring(imported.files[unquote(image["src"])]).tag.endswith("}svg")
                assert image["alt"]
        alt_texts.setdefault(item.topic, set()).update(image["alt"] for image in imported.shown.images)
    assert [len(alt_texts[topic]) for topic in ("r", "residuals", "removal", "leverage", "influence")] == [
        1
    ] * 5


@pytest.mark.parametrize("name", FORMATS)
def test_the_same_seed_gives_the_same_bytes_and_another_does_not(name):
    order = replace(EVERYTHING, versions=2)
    assert written(name, order) == written(name, order) != written(name, replace(order, seed=1))


def test_a_question_stays_as_it_is_when_versions_or_topics_are_added():
    few = QuestionSet(replace(EVERYTHING, topics=["own-residual", "removal"], versions=3)).version(3)
    many = {item.topic: item for item in QuestionSet(EVERYTHING).version(3)}
    assert [(it.figure, it.explanation) for it in few] == [
        (many[it.topic].figure, many[it.topic].explanation) for it in few
    ]


def test_the_papers_hold_neither_answers_nor_the_seed_and_name_the_same_set_as_their_key():
    order = replace(EVERYTHING, versions=2)
    papers, key, both = (Shown(written(name, order).decode()).text for name in ("papers", "key", "print"))
    for item in QuestionSet(order).version(2):
        explanation = Shown(item.explanation).text
        assert explanation not in papers and explanation in key and explanation in both
    assert "8675309" in key and "8675309" not in papers
    assert (
        set(re.findall(r"Set \w{4}, version \d", papers))
        == set(re.findall(r"Set \w{4}, version \d", key))
        != set()
    )


def awkward_order(x, y, unit, title):
    columns = [replace(SCENE.columns[0], name=x), replace(SCENE.columns[1], name=y, unit=unit)]
    return Order(
        topics=["own-prediction"], versions=1, seed=1, title=title, scene=replace(SCENE, columns=columns)
    )


def test_users_text_stays_text_in_every_format():
    x, y, unit, title = "<script>a</script> **b**", '[[c]] {d} ]]> "&amp;', "<i>'m", '<b>A/B</b> & "C"'
    order = awkward_order(x, y, unit, title)
    for name, read in READERS.items():
        ((question,),) = read(written(name, order)).values()
        assert question.shown.rows[0] == ["row", x, f"{y} ({unit})"]
        assert f"What {y} does the line predict where {x} is" in question.shown.text
        assert not question.shown.tags & {"script", "i"} and x in question.shown.images[0]["alt"]
        (figure,) = question.files.values()
        assert x in ElementTree.fromstring(figure).itertext()
    package = zipfile.ZipFile(io.BytesIO(written("canvas", order)))
    settings = next(path for path in package.namelist() if path.endswith("meta.xml"))
    assert ElementTree.fromstring(package.read(settings)).findtext("{*}title") == title
    category = ElementTree.fromstring(written("moodle", order)).findtext("question/category/text")
    assert category == '$course$/top/<b>A//B<//b> & "C" (seed 1)/01 A prediction'
    page = Shown(written("print", order).decode())
    assert all(text in page.text for text in (x, y, unit, title)) and not page.tags & {"script", "i"}


@pytest.mark.parametrize("name", READERS)
def test_a_name_cannot_break_the_xml_or_command_the_course_system(name):
    order = awkward_order("a\x00\x0b_____b", r"$$x$$ \(y\) @@PLUGINFILE@@", "$", "\x01")
    ((question,),) = READERS[name](written(name, order)).values()
    assert not re.search(r"_____|\$\$|\\\(|@@", question.shown.text)
    assert question.shown.rows[0][2].replace("\N{WORD JOINER}", "") == r"$$x$$ \(y\) @@PLUGINFILE@@ ($)"
