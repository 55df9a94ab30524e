"""The hand calculation's formulas, from LaTeX to MathML. In a formula, @name stands for a number."""

import re
from collections.abc import Mapping
from functools import cache

from markupsafe import Markup

from ...explain.numbers import MINUS

_NUMBER = re.compile(r"(<mo>&#x0(?:2212|002B|00D7);</mo>)?<mtext>@(\w+)</mtext>")


def names_in(latex: str) -> list[str]:
    return re.findall(r"@(\w+)", latex)


def mathml(latex: str, values: Mapping[str, str]) -> Markup:
    def filled(found: re.Match[str]) -> str:
        operator, text = found[1] or "", values[found[2]]
        # A negative number is in brackets where it follows +, − or ×.
        return (
            f"{operator}<mn>({text})</mn>"
            if operator and text.startswith(MINUS)
            else f"{operator}<mn>{text}</mn>"
        )

    return Markup(_NUMBER.sub(filled, _converted(latex)))


@cache
def _converted(latex: str) -> str:
    # Imported late, since it takes as long to load as the rest of the tabs together.
    from latex2mathml.converter import convert

    markup = convert(re.sub(r"@\w+", r"\\text{\g<0>}", latex))
    # The library takes ± for a letter, and leaves no room around it.
    markup = markup.replace("<mi>&#x000B1;</mi>", "<mo>±</mo>")
    # Nor does it mark a bar as an accent. Safari then draws the bar too small to see, and x − x̄ reads as x − x.
    return markup.replace("<mover>", '<mover accent="true">')
