"""Printed arithmetic that comes out: its inputs get as many digits as its printed result needs."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from .numbers import DASH, exponent, printed_value, to_place

# A float has no more digits than this.
MOST_DIGITS = 17


class Quantity(NamedTuple):
    value: float
    place: int  # its last digit is worth 10^place

    @classmethod
    def significant(cls, value: float, digits: int, scale: float = 0.0) -> "Quantity":
        """To so many significant digits of `scale`, or else of the value itself."""
        size = scale if 0 < scale < math.inf else value
        return cls(value, exponent(size) - digits + 1 if math.isfinite(size) else 0)

    @classmethod
    def printed_as(cls, value: float, text: str) -> "Quantity":
        """To the place of a text that one of the formats gave."""
        return cls(value, int(printed_value(text).as_tuple().exponent))

    def text(self, extra_digits: int = 0) -> str:
        """Without trailing zeros."""
        digits, e, power = to_place(self.value, self.place - extra_digits).partition("e")
        return (digits.rstrip("0").rstrip(".") if "." in digits else digits) + e + power

    def is_rounded_from(self, worked: float) -> bool:
        # Either rounding of an exact tie will do, as in 0.25 to one decimal.
        is_the_value = abs(worked - self.value) <= 10.0 ** (self.place - 6)
        return is_the_value or Quantity(worked, self.place).text() == self.text()


def inputs_for(
    inputs: Mapping[str, Quantity], results: Mapping[Callable[..., float], Quantity]
) -> dict[str, str]:
    """The inputs as text, with the fewest extra digits for which each formula of them rounds to its result."""
    for extra in range(MOST_DIGITS):
        texts = {name: quantity.text(extra) for name, quantity in inputs.items()}
        if DASH in texts.values():
            break
        printed = {name: float(printed_value(text)) for name, text in texts.items()}
        with suppress(ZeroDivisionError, OverflowError):
            if all(result.is_rounded_from(formula(**printed)) for formula, result in results.items()):
                break
    return texts
