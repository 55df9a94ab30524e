"""Files of 100,000 rows as people save them, with fresh random values each time."""

import io
import zipfile
from collections.abc import Callable
from datetime import datetime, timedelta
from string import ascii_uppercase

import numpy as np
from openpyxl import Workbook  # type: ignore[import-untyped]

ROWS = 100_000
DATE_FORMATS = ("%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d %b %Y", "%B %d %Y", "%d-%b-%y")

_random = np.random.default_rng()


def numbers(pattern: str = "{:.2f}") -> list[str]:
    return list(map(pattern.format, _random.lognormal(3, 0.8, ROWS).tolist()))


def with_decimal_commas() -> list[str]:
    return [cell.replace(".", ",") for cell in numbers()]


def dates(pattern: str) -> list[str]:
    days = [(datetime(1960, 1, 1) + timedelta(days)).strftime(pattern) for days in range(22_000)]
    return [days[day] for day in _random.integers(0, len(days), ROWS)]


def timestamps(pattern: str) -> list[str]:
    """In order, and all different."""
    seconds = _random.integers(1, 600, ROWS).cumsum().tolist()
    return [(datetime(2024, 1, 1) + timedelta(seconds=second)).strftime(pattern) for second in seconds]


def words(distinct: int) -> list[str]:
    return [f"site {code:x}" for code in _random.integers(0, distinct, ROWS).tolist()]


def as_csv(columns: list[list[str]], separator: str = ",") -> bytes:
    header = [f"v{place + 1}" for place in range(len(columns))]
    return "\n".join(map(separator.join, [header, *zip(*columns, strict=True)])).encode()


def as_xlsx(columns: list[list[str]]) -> bytes:
    """The cells are written as Excel writes numbers. openpyxl would take a minute, so it writes only the header."""
    letters = ascii_uppercase[: len(columns)]
    cells = "".join(f'<c r="{letter}{{0}}"><v>{{{place}}}</v></c>' for place, letter in enumerate(letters, 1))
    rows = "".join(map(f'<row r="{{0}}">{cells}</row>'.format, range(2, ROWS + 2), *columns))
    workbook, empty, full = Workbook(), io.BytesIO(), io.BytesIO()
    workbook.worksheets[0].append([f"v{place + 1}" for place in range(len(columns))])
    workbook.save(empty)
    with zipfile.ZipFile(empty) as source, zipfile.ZipFile(full, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = (
                source.read(name)
                .decode()
                .replace(f'ref="A1:{letters[-1]}1"', f'ref="A1:{letters[-1]}{ROWS + 1}"')
            )
            target.writestr(name, part.replace("</sheetData>", f"{rows}</sheetData>"))
    return full.getvalue()


FILES: dict[str, Callable[[], bytes]] = {
    "20 columns of numbers": lambda: as_csv([numbers() for _ in range(20)]),
    "16 columns of dates such as 31/01/2026, and 2 of numbers": lambda: as_csv(
        [*(dates("%d/%m/%Y") for _ in range(16)), numbers(), numbers()]
    ),
    "an xlsx workbook with 20 columns of numbers": lambda: as_xlsx([numbers() for _ in range(20)]),
    "20 columns with semicolons and decimal commas": lambda: as_csv(
        [with_decimal_commas() for _ in range(20)], ";"
    ),
    "12 columns of dates in 6 formats, and 2 of numbers": lambda: as_csv(
        [*map(dates, 2 * DATE_FORMATS), numbers(), numbers()]
    ),
    "4 columns of timestamps, 4 of times and 4 of numbers": lambda: as_csv(
        [
            *map(timestamps, 2 * ("%m/%d/%Y %I:%M:%S %p", "%Y-%m-%dT%H:%M:%S+01:00")),
            *map(timestamps, 2 * ("%H:%M:%S", "%M:%S")),
            *(numbers() for _ in range(4)),
        ]
    ),
    "8 columns of text and 8 of numbers with units": lambda: as_csv(
        [
            *map(words, 2 * (3, 50, 5000, 10**9)),
            *map(numbers, 2 * ("{:.1f} kg", "${:.2f}", "{:.0f}%", "{:.1f} °C")),
        ]
    ),
}
