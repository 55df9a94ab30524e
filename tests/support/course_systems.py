"""Reads a Canvas package and Moodle XML back, and marks an answer as each system does.

The rules follow canvas-lms (qti/numeric_interaction.rb, quiz_question/numerical_question.rb) and Moodle
(question/type/numerical/question.php). Nothing here uses the app's own marking.
"""

import base64
import io
import zipfile
from dataclasses import dataclass, field
from decimal import Decimal
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree


class Shown(HTMLParser):
    """What a student sees of some HTML."""

    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.images, self.rows, self._in_cell = "", set(), [], [], False
        self.feed(html or "")

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self._in_cell = tag in ("td", "th")
        if tag == "img":
            self.images.append(dict(attributes))
        if tag == "tr":
            self.rows.append([])
        if self._in_cell:
            self.rows[-1].append("")

    def handle_endtag(self, tag):
        self._in_cell = False
        self.text += "\n" if tag in ("p", "td", "th") else ""

    def handle_data(self, data):
        self.text += data
        if self._in_cell:
            self.rows[-1][-1] += data


@dataclass
class Marked:
    right: bool
    feedback: str


@dataclass
class Imported:
    """`mark` takes a choice's position, or the text that a student typed."""

    shown: Shown
    choices: list[Shown]
    explanation: str
    mark: object
    files: dict[str, bytes] = field(default_factory=dict)  # by the address that an image has


def read_canvas(package):
    """Each group's questions, by the group's title."""
    archive = zipfile.ZipFile(io.BytesIO(package))
    resources = ElementTree.fromstring(archive.read("imsmanifest.xml")).findall(".//{*}resource")
    listed = {file.get("href") for resource in resources for file in resource.findall("{*}file")}
    assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
    files = {
        f"$IMS-CC-FILEBASE$/{it.get('href')}": archive.read(it.get("href"))
        for it in resources
        if it.get("type") == "webcontent"
    }
    (quiz,) = (it.find("{*}file").get("href") for it in resources if it.get("type") == "imsqti_xmlv1p2")
    root = ElementTree.fromstring(archive.read(quiz))
    names = [it.get("ident") for it in root.findall(".//{*}item")]
    assert len(set(names)) == len(names)
    groups = root.findall(".//{*}section/{*}section")
    assert all(group.findtext(".//{*}selection_number") == "1" for group in groups)
    return {it.get("title"): [_canvas_item(item, files) for item in it.findall("{*}item")] for it in groups}


def _canvas_item(item, files):
    feedback = {
        it.get("ident"): Shown(it.findtext(".//{*}mattext")).text for it in item.findall("{*}itemfeedback")
    }
    labels = item.findall(".//{*}render_choice/{*}response_label")
    conditions = item.findall(".//{*}respcondition")
    assert item.findtext(".//{*}fieldentry") == (
        "multiple_choice_question" if labels else "numerical_question"
    )

    def mark_choice(position):
        name = labels[position].get("ident")
        (condition,) = (it for it in conditions if it.findtext(".//{*}varequal") == name)
        shown = condition.find("{*}displayfeedback")
        return Marked(
            condition.findtext("{*}setvar") == "100",
            "" if shown is None else feedback[shown.get("linkrefid")],
        )

    def mark_number(typed):
        # Every range gets full marks, whatever its score. Canvas keeps four decimals of the answer and the margin.
        for condition in conditions:
            if upper := condition.findtext(".//{*}varlte"):
                exact = round(Decimal(condition.findtext(".//{*}varequal")), 4)
                if abs(Decimal(typed) - exact) <= round(Decimal(upper) - exact, 4):
                    return Marked(True, "")
        return Marked(False, feedback.get("general_incorrect_fb", ""))

    return Imported(
        Shown(item.findtext("{*}presentation/{*}material/{*}mattext")),
        [Shown(label.findtext(".//{*}mattext")) for label in labels],
        feedback["general_fb"],
        mark_choice if labels else mark_number,
        files,
    )


def read_moodle(xml):
    """Each category's questions, by the last part of its path, less its number."""
    groups = {}
    for question in ElementTree.fromstring(xml):
        if question.get("type") == "category":
            group = groups[question.findtext("category/text").rpartition("/")[2].partition(" ")[2]] = []
        else:
            group.append(_moodle_question(question))
    return groups


def _moodle_question(question):
    answers = question.findall("answer")
    is_choice = {"multichoice": True, "numerical": False}[question.get("type")]

    def marked(answer):
        return Marked(answer.get("fraction") == "100", Shown(answer.findtext("feedback/text")).text)

    def mark_number(typed):
        # The first answer that matches counts.
        for answer in answers:
            centre = float(answer.findtext("text"))
            tolerance = float(answer.findtext("tolerance")) + 1e-14 * max(1, abs(centre))
            if centre - tolerance <= float(typed) <= centre + tolerance:
                return marked(answer)
        return Marked(False, "")

    files = {}
    for holder in [question.find("questiontext"), *answers]:
        own = {f"@@PLUGINFILE@@/{it.get('name')}": base64.b64decode(it.text) for it in holder.findall("file")}
        # A text can show only the files that lie beside it.
        assert set(own) == {unquote(image["src"]) for image in Shown(holder.findtext("text")).images}
        files |= own
    return Imported(
        Shown(question.findtext("questiontext/text")),
        [Shown(answer.findtext("text")) for answer in answers if is_choice],
        Shown(question.findtext("generalfeedback/text")).text,
        (lambda position: marked(answers[position])) if is_choice else mark_number,
        files,
    )


READERS = {"canvas": read_canvas, "moodle": read_moodle}
