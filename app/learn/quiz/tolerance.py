"""Which typed numbers count as an answer. The quiz, Canvas, Moodle and the printed key all use this one rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, Decimal

from ...explain.numbers import exponent

# As a share of the answer's size.
TOLERANCE = 0.005
# A value this near halfway between two roundings may be rounded to either.
NEAR_HALFWAY = 0.001
# Canvas keeps four decimals of an answer and of its margin.
FINEST_PLACE = -4


@dataclass(frozen=True)
class Band:
    """The numbers within `margin` of `centre`. Decimals make the edges exact, as they are in Canvas."""

    centre: Decimal
    margin: Decimal = Decimal(0)

    @property
    def low(self) -> Decimal:
        return self.centre - self.margin

    @property
    def high(self) -> Decimal:
        return self.centre + self.margin

    def holds(self, given: float | Decimal) -> bool:
        return self.low <= Decimal(f"{given:.15g}") <= self.high

    def as_percentage(self) -> "Band":
        return Band(self.centre.scaleb(2), self.margin.scaleb(2))


def bands(value: float, worked: Sequence[float] = (), scale: float = 0.0) -> list[Band]:
    """A band around the value, and then each rounding to two or three digits that falls outside it.

    `worked` is what each way of working gives from the printed, rounded figures. The band covers them all.
    Digits and the tolerance are counted on `scale`, if it is given, and else on the value itself.
    """
    size = scale or abs(value)
    low, high = min([value, *worked]), max([value, *worked])
    place = max(exponent(size) - 3, FINEST_PLACE)
    centre = _rounded(value, place)
    reach = max(high - float(centre), float(centre) - low) + TOLERANCE * size
    main = Band(centre, Decimal(reach).quantize(Decimal(1).scaleb(place), ROUND_CEILING))
    ends = (low - NEAR_HALFWAY * size, high + NEAR_HALFWAY * size)
    roundings = {_rounded(end, exponent(scale or end) + 1 - digits) for end in ends for digits in (2, 3)}
    return [main, *(Band(rounding) for rounding in sorted(roundings) if not main.holds(rounding))]


def _rounded(value: float, place: int) -> Decimal:
    # Adding 0 turns −0.0 into 0.0.
    return Decimal(value).quantize(Decimal(1).scaleb(place)) + 0
