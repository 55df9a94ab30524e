"""A question made ready for a file: its text as plain HTML, its figures as images, and its answers as bands."""

from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup, escape

from ..explain.numbers import count, fixed, spoken
from ..learn import prose
from ..learn.quiz.question import Blank, Choice, Question, Table, points_of
from ..learn.quiz.tolerance import Band
from .images import Image, scatter_image, thumbnail_image
from .own_answers import decimals_for

_ANOVA_HEADINGS = ["source", "df", "sum of squares", "mean square", "F", "p"]


@dataclass
class Option:
    letter: str
    choice: Choice
    image: Image | None

    @property
    def right(self) -> bool:
        return not self.choice.misconception


@dataclass
class Item:
    topic: str
    title: str
    version: int
    question: Question
    setup: Markup
    prompt: Markup
    explanation: Markup
    figure: Image | None
    output: Table | None = None  # printed output to read
    data: Table | None = None  # the instructor's own data, to work from

    def __post_init__(self) -> None:
        self.options = [
            Option(letter, choice, thumbnail_image(choice.figure, choice.text) if choice.figure else None)
            for letter, choice in zip("abcdef", self.question.choices, strict=False)
        ]

    @property
    def images(self) -> list[Image]:
        return [image for image in (self.figure, *(option.image for option in self.options)) if image]

    @property
    def points(self) -> str:
        """From left to right, for a student who cannot see the figure. The order of the rows could give an answer away."""
        x, y = points_of(self.question.analysis)
        return ", ".join(map(str, sorted(zip(x.tolist(), y.tolist(), strict=True))))


def quiz_item(topic: str, title: str, version: int, question: Question) -> Item:
    anova = Table(_ANOVA_HEADINGS, [list(row) for row in question.anova]) if question.anova else None
    return Item(
        topic,
        title,
        version,
        question,
        _without_definitions(question.setup),
        _without_definitions(question.prompt),
        _without_definitions(question.explanation),
        scatter_image(question.figure) if question.figure else None,
        output=anova or question.table,
    )


def own_item(topic: str, title: str, version: int, question: Question, figure: Image, data: Table) -> Item:
    setup, prompt, explanation = map(escape, (question.setup, question.prompt, question.explanation))
    return Item(topic, title, version, question, setup, prompt, explanation, figure, data=data)


@lru_cache(maxsize=256)
def _without_definitions(text: str) -> Markup:
    """Outside the app, a word of the glossary is only a word."""
    return prose.inline(prose.with_plain_terms(text))


def right_bands(blank: Blank) -> list[Band]:
    bands = blank.right_bands()
    return bands + [band.as_percentage() for band in bands if blank.share]


def rounding_advice(blank: Blank) -> str:
    if not blank.scale:
        return "Give three significant digits."
    decimals = decimals_for(blank.scale)
    precision = f"to {count(decimals, 'decimal place')}" if decimals else "as a whole number"
    # A word takes an article, and a symbol or a product does not.
    quantity = f"the {blank.label}" if blank.label.isalpha() and len(blank.label) > 1 else blank.label
    return f"Round only at the end, and give {quantity} {precision}."


def as_answered(value: float, blank: Blank) -> str:
    """As a student who followed the advice would write it."""
    return fixed(value, decimals_for(blank.scale)) if blank.scale else spoken(value)
