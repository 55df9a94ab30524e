"""Prints how many digits of NIST's certified linear regressions POST /api/fit gets right.

From the project's root: python -m scripts.nist_digits path/to/nist.json
"""

import argparse
import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from flask.testing import FlaskClient

from app import create_app

CERTIFIED_DIGITS = 15


def correct_digits(found: Sequence[float], certified: Sequence[float]) -> float:
    """−log₁₀ of the worst relative error, or absolute error where the certified value is 0."""
    worst = max(abs(ours - true) / (abs(true) or 1) for ours, true in zip(found, certified, strict=True))
    return -math.log10(max(worst, 10.0**-CERTIFIED_DIGITS))


def digits_of(problem: dict[str, Any], client: FlaskClient) -> tuple[float, ...]:
    """Of the coefficients, their standard errors, the residual SD and R²."""
    x, certified = problem["columns"], problem["certified"]
    y = x.pop(problem["response"])
    body = {"x": x, "y": y, "degree": problem["degree"] or 1, "through_origin": not problem["intercept"]}
    # Flask's json= sorts keys, and the coefficients follow the columns' order.
    fit = client.post("/api/fit", data=json.dumps(body), content_type="application/json").get_json()
    return (
        correct_digits([row["estimate"] for row in fit["coefficients"]], certified["estimates"]),
        correct_digits([row["std_error"] for row in fit["coefficients"]], certified["standard_errors"]),
        correct_digits([fit["residual_sd"]], [certified["residual_sd"]]),
        correct_digits([fit["r_squared"]], [certified["r_squared"]]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="the StRD problems, as JSON")
    problems = json.loads(parser.parse_args().path.read_text(encoding="utf-8"))
    client = create_app().test_client()

    print("| Problem | Coefficients | Standard errors | Residual SD | R² |\n|---|--:|--:|--:|--:|")
    for problem in problems:
        digits = digits_of(problem, client)
        print(f"| {problem['name']} | {' | '.join(f'{value:.1f}' for value in digits)} |")


if __name__ == "__main__":
    main()
