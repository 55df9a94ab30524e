"""Renders the templates. It needs no Flask, so any feature can write its own HTML."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from .. import limits, paths
from ..content.glossary import glossary
from . import numbers, statistics
from .encoding import encode


def render(template: str, /, **context: object) -> str:
    return TEMPLATES.get_template(template).render(context)


@cache
def define(key: str, text: str | None = None, described: bool = False) -> Markup:
    """A word of the glossary, which shows its definition when pressed. If `described`, it is a sign beside the word."""
    entry = glossary()[key]
    label = Markup(' aria-label="Define {}"').format(entry.name) if described else ""
    button = Markup('<button type="button" class="define" data-name="{}" data-definition="{}"{}>{}</button>')
    return button.format(entry.name, entry.definition, label, text or statistics.label(key))


def json_attribute(value: object) -> str:
    """JSON for an attribute. It is returned as plain text, so the template escapes it."""
    return encode(value).decode()


def json_script(value: object) -> Markup:
    """JSON for a script element, which a literal `<` could close."""
    return Markup(encode(value).decode().replace("<", "\\u003c"))


TEMPLATES = Environment(
    loader=FileSystemLoader(paths.TEMPLATES),
    autoescape=select_autoescape(["html", "xml", "svg"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals.update(define=define, label=statistics.label, glossary=glossary, limits=limits.FOR_THE_PAGE)
TEMPLATES.globals.update(published=paths.PUBLISHED, page_address=paths.page_address)
TEMPLATES.filters.update(
    number=numbers.number,
    fixed=numbers.fixed,
    percent=numbers.percent,
    level=numbers.level,
    count=numbers.count,
    statistic=statistics.text,
    json_attribute=json_attribute,
    json_script=json_script,
)
