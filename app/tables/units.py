"""Units and currencies, as they are written in cells and in headers."""

import re

CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪₫₱฿]|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|SEK|NOK|DKK|PLN|kr\.?|zł|Kč|Rs\.?)"
_PREFIX_POWERS = {"p": -12, "n": -9, "µ": -6, "μ": -6, "u": -6, "m": -3, "c": -2, "d": -1}
_PREFIX_POWERS |= {"h": 2, "k": 3, "M": 6, "G": 9}
_METRIC = rf"([{''.join(_PREFIX_POWERS)}]?)(mol|Hz|Pa|bar|eV|Wh|Ohm|ohm|cal|rad|sec|Bq|[gmsAVWJNKLlTFHCMΩΩ])"
_SYMBOL = (
    rf"(?:{_METRIC}|[°º] ?[CF]?|%|‰"
    r"|deg(?:ree)?s?(?: ?[CF])?|min(?:ute)?s?|h|hrs?|hours?|seconds?|days?|weeks?|months?|y(?:ea)?rs?"
    r"|in|inch(?:es)?|ft|feet|yd|mi|miles?|lbs?|pounds?|oz|mph|kph|mpg|psi|atm|mmHg|rpm|bpm|pp[mb]|dB|lu?x"
    r"|(?:kilo|centi|milli)?(?:met(?:er|re)|gram|lit(?:er|re))s?|volts?|amps?|dollars?|percent|counts?)"
)
_IN_CELL = rf"{_SYMBOL}(?:[²³]|\^-?\d)?"
UNIT = rf"{CURRENCY}|{_IN_CELL}(?:[/·*]{_IN_CELL}){{0,3}}"

# A header has more room for doubt than a cell: there, 'm s-2' and 'cm3' are units too.
_IN_HEADER = rf"{_SYMBOL}(?:\^?[-−–][1-4]|\^?[23]|[⁻]?[¹²³⁴])?"
_HEADER_UNIT = re.compile(rf"{CURRENCY}|(?:1?/ ?)?{_IN_HEADER}(?:(?: ?[/·*.] ?| ){_IN_HEADER}){{0,3}}")
_BRACKETED = re.compile(r"\((.*)\)|\[(.*)\]|in (.+)|/ ?(.+)")
_RATIO = re.compile(r"[^\s/]{1,5}/[^\s/]{1,6}|units?:?|[hms]{1,2}(?::[ms]{2}){1,2}", re.I)
_ENDS_BRACKETED = re.compile(r"(.*\S) ?[(\[]([^()\[\]]+)[)\]]")


def looks_like_unit(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in (_BRACKETED, _HEADER_UNIT, _RATIO))


def is_units_row(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell.strip("-")]
    known = sum(map(looks_like_unit, filled))
    return known > 0 and 2 * known >= len(filled)


def bare_unit(cell: str) -> str:
    """'(mm)' and 'in mm' as 'mm'. A dash means no unit."""
    match = _BRACKETED.fullmatch(cell)
    unit = "".join(filter(None, match.groups())) if match else cell
    return unit if unit.strip("-") else ""


def split_unit(name: str) -> tuple[str, str]:
    """'Force (N)' as 'Force' and 'N'. A remark, as in 'Force (peak)', is dropped and gives no unit."""
    if not (match := _ENDS_BRACKETED.fullmatch(name)):
        return name, ""
    return match[1], match[2] if _HEADER_UNIT.fullmatch(match[2]) else ""


def power_between(unit: str, target: str) -> int | None:
    """The power of ten that turns one unit into the other: -3 from mA to A. None if there is none."""
    first, second = re.fullmatch(_METRIC, unit), re.fullmatch(_METRIC, target)
    if not (first and second and first[2] == second[2]):
        return None
    return _PREFIX_POWERS.get(first[1], 0) - _PREFIX_POWERS.get(second[1], 0)
