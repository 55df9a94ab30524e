"""Makes a title, name or unit safe for XML and for a course system. The templates then escape it as usual."""

import re

# XML cannot hold most of these, even escaped.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# The first sign of what Canvas or Moodle would act on: mathematics, a file's address, or an answer box.
_COMMANDS = re.compile(r"\$(?=\$|[A-Z]{3})|\\(?=[(\[])|@(?=@)|_(?=____)")


def as_plain_text(text: str) -> str:
    """An invisible word joiner breaks up each command, so that it shows as typed."""
    return _COMMANDS.sub("\\g<0>\N{WORD JOINER}", _CONTROLS.sub(" ", text))
