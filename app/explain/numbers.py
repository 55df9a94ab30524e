"""Every number format. A value that is undefined prints as a dash, and there is no "−0.00"."""

import math
from decimal import Decimal

DASH = "—"
MINUS = "−"


def exponent(value: float) -> int:
    """The power of ten of the leading digit, taking 0.9999999999999 for the 1 that it prints as."""
    return math.floor(math.log10(abs(value)) + 1e-9) if value else 0


def fixed(value: float | None, decimals: int = 3) -> str:
    if value is None or not math.isfinite(value):
        return DASH
    return f"{value:z.{decimals}f}".replace("-", MINUS)


def up_to_one(value: float, fewest: int = 3) -> str:
    """r or R²: three decimals, or as many as it takes not to pass for a perfect fit."""
    decimals = next((places for places in range(fewest, 13) if round(abs(value), places) != 1), fewest)
    return fixed(value, decimals)


def to_place(value: float, place: int) -> str:
    """Rounded to the digit worth 10^place, in e notation where plain digits would be hard to count."""
    if not math.isfinite(value):
        return DASH
    if abs(value) < 10.0**place / 2:
        return fixed(0.0, min(max(-place, 0), 4))
    lead = exponent(value)
    if -4 <= lead < 9:
        return fixed(value, min(max(-place, 0), 16 - lead))
    mantissa, power = f"{value:.{min(max(lead - place, 0), 16)}e}".split("e")
    return f"{mantissa}e{int(power)}".replace("-", MINUS)


def number(value: float | None, spread: float = 0.0) -> str:
    """Two decimals, or three significant digits if that is more; and fine enough to resolve `spread`."""
    if value is None or not math.isfinite(value):
        return DASH
    if value == 0:
        return "0"
    lead = exponent(value)
    place = lead - 3 if lead >= 9 else max(min(-2, lead - 2), lead - 5)
    if 0 < spread < math.inf:
        # Digits far below the spread are rounding, as in a residual of 1e-16.
        place = max(min(place, exponent(spread) - 1), exponent(spread) - 5)
    return to_place(value, place)


def spoken(value: float) -> str:
    """Three significant digits and no padding zeros, for a sentence."""
    rounded = Decimal(f"{value:.3g}").normalize()
    return to_place(float(rounded), int(rounded.as_tuple().exponent)) if math.isfinite(value) else DASH


def typed(value: float, digits: int = 12) -> str:
    """A value as the user would have typed it, without padding zeros."""
    return f"{value:z.{digits}g}".replace("-", MINUS) if math.isfinite(value) else DASH


def printed_value(text: str) -> Decimal:
    """Exactly the number that one of these formats printed."""
    return Decimal(text.replace(MINUS, "-"))


def p_value(value: float, alpha: float = 0.05) -> str:
    """It never rounds to `alpha` when it is not."""
    if not math.isfinite(value):
        return DASH
    if value < min(0.0001, alpha):
        return f"< {min(0.0001, alpha):.10f}".rstrip("0")
    return fixed(value, decimals_apart(value, alpha, max(4 if value < 0.1 else 3, -exponent(value))))


def p_clause(value: float, alpha: float = 0.05) -> str:
    """'p = 0.0312' or 'p < 0.0001'."""
    text = p_value(value, alpha)
    return f"p {text}" if text.startswith("<") else f"p = {text}"


def decimals_apart(value: float, limit: float, fewest: int) -> int:
    """The fewest decimals at which a value and the limit that it is compared with print differently."""
    return next(
        (places for places in range(fewest, 10) if round(value, places) != round(limit, places)), fewest
    )


def percent(share: float) -> str:
    """Never rounds to all or nothing when it is neither."""
    if not math.isfinite(share):
        return DASH
    if 0.9995 <= share < 1:
        return "over 99.9%"
    if 0 < share < 0.0005:
        return "under 0.1%"
    return f"{fixed(100 * share, 0 if share in (0, 1) else 1)}%"


def level(share: float) -> str:
    """A confidence or significance level, exactly as it was set."""
    return f"{100 * share:.10g}%"


def count(amount: int, noun: str = "") -> str:
    """'1 row', '1,200 rows', or the bare number."""
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}" if noun else f"{amount:,}"
