"""What every template can use."""

from functools import cache

from flask import Flask
from markupsafe import Markup

from .. import limits
from ..content.glossary import glossary
from ..explain import numbers
from . import assets
from .exchange import encode


@cache
def term(key: str, text: str | None = None, described: bool = False) -> Markup:
    """A word that shows its definition when pressed. If `described`, it is a sign beside the word."""
    entry = glossary()[key]
    label = Markup(' aria-label="Define {}"').format(entry.name) if described else ""
    button = Markup('<button type="button" class="term" data-name="{}" data-definition="{}"{}>{}</button>')
    return button.format(entry.name, entry.definition, label, text or entry.name)


def json_attribute(value: object) -> str:
    """JSON for an attribute. It is returned as plain text, so the template escapes it."""
    return encode(value).decode()


def json_script(value: object) -> Markup:
    """JSON for a script element, which a literal `<` could close."""
    return Markup(encode(value).decode().replace("<", "\\u003c"))


def register(app: Flask) -> None:
    app.jinja_env.globals.update(
        asset=assets.url,
        modules_of=assets.modules_of,
        release=assets.release,
        term=term,
        glossary=glossary,
        limits={
            "rows": limits.MAX_ROWS,
            "columns": limits.MAX_COLUMNS,
            "predictors": limits.MAX_PREDICTORS,
            "degree": limits.MAX_DEGREE,
            "value": limits.LARGEST_VALUE,
            "bytes": limits.MAX_BYTES,
            "name": limits.MAX_NAME,
            "cell": limits.MAX_CELL,
            "prose": limits.MAX_PROSE,
            "steps": limits.MAX_STEPS,
        },
    )
    app.jinja_env.filters.update(
        number=numbers.number,
        fixed=numbers.fixed,
        up_to_one=numbers.up_to_one,
        p_value=numbers.p_value,
        percent=numbers.percent,
        level=numbers.level,
        count=numbers.count,
        json_attribute=json_attribute,
        json_script=json_script,
    )
