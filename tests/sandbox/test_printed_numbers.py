"""What is printed is true as printed, on seeded scenes that are awkward in every way that we know of."""

import html
import json
import re
from functools import cache

import msgspec
import numpy as np
import pytest

from app import create_app
from app.explain.analysis import Analysis
from app.scene.schema import Scene
from tests.support.printed import NUMBER, calculate, evaluated, exact, formula_text, last_place, words
from tests.support.scenes import column

CLIENT = create_app({"TESTING": True}).test_client()
SEEDS = range(198)
WITH_INTERACTIONS = [*range(120, 150), *range(150, 198, 8)]
# From here on a scene is also weighted, or a constant, or has a computed column.
FIRST_OF_A_COURSE = 150
X_KINDS = {
    "timestamps": lambda steps: 1.7e9 + 60 * steps,
    "dates ten seconds apart": lambda steps: 19_785.5 + steps / 8640,
    "years": lambda steps: 2000 + steps,
    "plain": lambda steps: 1 + 0.7 * steps,
    "tiny": lambda steps: (3 + steps) * 1e-9,
    "orders of magnitude": lambda steps: 0.122 * 1.4**steps,
}
TRANSFORMS = {
    "none": np.positive,
    "log": np.log,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "reciprocal": np.reciprocal,
}


@cache
def awkward_scene(seed):
    random = np.random.default_rng(seed)
    n, kind = int(random.integers(12, 40)), list(X_KINDS)[seed % len(X_KINDS)]
    x, along, groups = (
        X_KINDS[kind](np.arange(n, dtype=float)),
        np.linspace(0, 1, n),
        random.permutation(np.arange(n) % 3),
    )
    shape = [along, along**2, np.exp(3 * along), along + groups, 0 * along][random.integers(5)]
    noise = (
        random.choice([1e-6, 1e-3, 0.1, 0.3])
        * random.normal(size=n)
        * (0.1 + 2 * along) ** random.integers(2)
    )
    noise[random.integers(n)] *= random.choice([1, 1, 12])
    y = np.abs(random.choice([2, 5000]) + shape + noise) * 10.0 ** random.choice([-7, 0, 0, 6])
    scene = {
        "version": 1,
        "columns": [
            column("x", x.tolist(), kind="date" if "dates" in kind else "number"),
            column("y", y.tolist()),
            column("g", ["abc"[group] for group in groups]),
            column("w", random.uniform(1, 9, n).round(2).tolist()),
        ],
        "colour": 2,
        "model": {"level": float(random.choice([0.95, 0.95, 0.5, 0.01, 0.9999]))},
    }
    # A third stay straight lines, which alone have the Working tab.
    if seed // len(X_KINDS) % 3:
        scene["x"] = [[0], [0], [0], [2], [0, 2], [0, 3]][random.integers(6)]
        scene["model"] |= {
            "degree": int(random.integers(1, 7 if len(scene["x"]) == 1 else 4)),
            "through_origin": bool(random.random() < 0.25),
            "x_transform": str(random.choice(["none", "none", "none", *TRANSFORMS])),
            "y_transform": str(random.choice(["none", "none", "none", *TRANSFORMS])),
        }
    if seed in WITH_INTERACTIONS:
        scene["x"] = [[0, 2], [2, 0], [0, 3], [3, 2, 0]][random.integers(4)]
        scene["interactions"] = [scene["x"][-2:]]
        scene["model"]["degree"] = int(random.integers(1, 3))
        # Through the origin, an x this far from 0 cannot be told from the groups' own intercepts.
        if kind in ("timestamps", "dates ten seconds apart"):
            scene["model"]["through_origin"] = False
        # Half of them repeat each x, for the lack of fit.
        if seed % 2 and n > 20:
            scene["columns"][0]["values"] = x[np.arange(n) // 2].tolist()
    if seed >= FIRST_OF_A_COURSE:
        add_course_features(scene, random, 0.1 * np.ptp(y) * random.choice([1e-3, 1, 30]))
    return scene


def add_course_features(scene, random, bar):
    w = np.array(scene["columns"][3]["values"])
    scene["columns"] += [
        column("u", (bar * w / 5).tolist()),
        column("c", (np.log(w + 1) * w).tolist(), formula=["ln", "(", 3, "+", "1", ")", "*", 3]),
    ]
    scene.setdefault("x", [0])
    if kind := [None, "sigma", "sigma", "relative_sigma", "weights"][random.integers(5)]:
        index = 5 if kind == "weights" else 4
        scene["weighting"] = {"column": index, "kind": kind, "new": scene["columns"][index]["values"][0]}
    shape = "" if "interactions" in scene else random.choice(["", "constant", "computed"])
    if shape == "constant":
        scene["x"], scene["model"] = [0], scene["model"] | {"degree": 0, "through_origin": False}
    elif shape == "computed":
        scene["x"] = [[5], [0, 5]][random.integers(2)]
        scene["model"]["degree"] = 1


def tab(name, scene):
    return CLIENT.post(f"/ui/panel/{name}", json={"scene": scene}).json


@pytest.fixture(params=SEEDS)
def scene(request):
    return awkward_scene(request.param)


def test_the_printed_equation_reproduces_the_curve(scene):
    equation = CLIENT.post("/ui/frame", json=scene).json["equation"]
    names = [one["name"] for one in scene["columns"]]
    rows = [
        dict(zip(names, cells, strict=True))
        for cells in zip(*(one["values"] for one in scene["columns"]), strict=True)
    ]
    y = TRANSFORMS[scene["model"].get("y_transform", "none")](scene["columns"][1]["values"])
    # The fit itself is held to R and NIST elsewhere.
    curve = Analysis(msgspec.convert(scene, Scene)).fit.fitted
    assert np.abs([evaluated(equation, row) for row in rows] - curve).max() < 0.01 * np.ptp(y), equation


@pytest.mark.parametrize(
    "seed", [seed for seed in SEEDS if sorted(awkward_scene(seed).get("x", [])) == [0, 2]]
)
def test_each_groups_printed_equation_reproduces_its_curve(seed):
    scene = awkward_scene(seed)
    card = CLIENT.post("/ui/frame", json=scene).json["asides"]["group_fits"]
    equations = dict(re.findall(r'<th scope="row">(\w)</th><td>\d+</td><td>(.*?)</td>', card))
    fit = Analysis(msgspec.convert(scene, Scene)).fit
    x, _, groups = (one["values"] for one in scene["columns"][:3])
    printed = [evaluated(f"y = {equations[group]}", {"x": at}) for at, group in zip(x, groups, strict=True)]
    assert np.abs(printed - fit.fitted).max() < 0.01 * np.ptp(fit.v), equations


def test_printed_estimates_lie_inside_their_printed_intervals(scene):
    table = re.search(
        r'data-testid="coefficients".*?<tbody>(.*?)</tbody>', tab("inference", scene), re.DOTALL
    )[1]
    for row in re.findall(r"<tr>(.*?)</tr>", table, re.DOTALL):
        estimate, _, _, _, interval, *_ = re.findall(r"<td[^>]*>(.*?)</td>", row)
        lower, upper = interval.split(" to ")
        assert exact(lower) < exact(estimate) < exact(upper), row
    shown = dict(re.findall(r'data-testid="([\w-]+)">([^<]*)', tab("predict", scene)))
    # A fit to 1/y can cross 0, and then predicts nothing.
    for interval in ("confidence-interval", "prediction-interval") if shown["predicted"] != "—" else ():
        lower, upper = shown[interval].replace("or more", "to Infinity").split(" to ")
        assert exact(lower) <= exact(shown["predicted"]) <= exact(upper), shown


def test_the_printed_t_is_the_printed_quotient(scene):
    number = rf"(−?{NUMBER.replace('[-+]', '−')})"
    estimate, error, t = re.search(
        rf"[tz] = {number} / {number} = {number}", words(tab("inference", scene))
    ).groups()
    assert abs(exact(estimate) / exact(error) - exact(t)) <= last_place(t) / 2


def test_the_printed_t_against_another_value_comes_out(scene):
    found = Analysis(msgspec.convert(scene, Scene)).summary.coefficients[-1]
    null = float(f"{found.estimate + 1.3 * found.std_error:.12g}")
    asked = scene | {"test": {"term": found_subscript(scene), "null": null, "alternative": "less"}}
    quotient, t = re.search(r"[tz] = (\(.*?\) / \S+) = ([^ ,]+)", words(tab("inference", asked))).groups()
    assert abs(calculate(quotient.replace("−", "-")) - exact(t)) <= last_place(t) / 2
    assert float(exact(t)) == pytest.approx(-1.3, abs=0.05)


def found_subscript(scene):
    fit = Analysis(msgspec.convert(scene, Scene)).fit
    return fit.p - fit.design.intercept


@pytest.mark.parametrize("x_transform", ["none", "log", "log10"])
@pytest.mark.parametrize("seed", [*range(36), *range(FIRST_OF_A_COURSE, FIRST_OF_A_COURSE + 12)])
def test_the_exponential_or_power_form_reproduces_the_curve(seed, x_transform):
    columns, y_transform = awkward_scene(seed)["columns"][:2], ["log", "log10"][seed // 6 % 2]
    model = {"x_transform": x_transform, "y_transform": y_transform}
    scene, bars = {"version": 1, "columns": columns, "model": model}, columns[1]["values"]
    if seed >= FIRST_OF_A_COURSE:
        bars = awkward_scene(seed)["columns"][4]["values"]
        scene |= {"columns": [*columns, column("u", bars)], "weighting": {"column": 2}}
    form = words(CLIENT.post("/ui/frame", json=scene).json["asides"]["log_form"])
    right = re.sub(r"(?<=\d)x", "*x", form.split(" = ")[1].replace("−", "-").replace("·", "*"))
    x, y = (np.array(one["values"]) for one in columns)
    printed = [
        float(calculate(right.replace("^", "**"), x=exact(repr(at)), e=exact("1").exp())) for at in x.tolist()
    ]
    u = np.log(x / x[0]) if x_transform != "none" else x - x[0]
    curve = np.exp(np.polyval(np.polyfit(u, np.log(y), 1, w=y / bars), u))
    assert np.abs(printed - curve).max() < 0.01 * np.ptp(y), form


@pytest.mark.parametrize("seed", range(40))
def test_all_that_is_printed_from_summary_numbers_comes_out(seed):
    random = np.random.default_rng(seed)
    x_sd, y_sd, error = (float(f"{size:.3g}") for size in 10 ** random.uniform(-6, 6, 3))
    numbers = {
        "x_mean": x_sd * int(random.integers(-999, 999)),
        "y_mean": y_sd * 3,
        "x_sd": x_sd,
        "y_sd": y_sd,
    }
    numbers |= {"n": int(random.integers(3, 99)), "r": round(random.uniform(-1, 1), 3)}
    assert_steps_come_out(CLIENT.post("/ui/made-up", json={"numbers": numbers}).json, 13)
    output = {"estimate": float(f"{error * random.normal(0, 30):.4g}"), "std_error": error, "n": numbers["n"]}
    markup = words(CLIENT.post("/ui/printed-output", json=output).json)
    formula, *ends = re.search(r"is (\S+ ± .*?) = (\S+) to (\S+) \.", markup).groups()
    for sign, end in zip("-+", ends, strict=True):
        worked = calculate(formula.replace("±", sign).replace("−", "-").replace("×", "*"))
        assert abs(worked - exact(end)) <= last_place(end) / 2, markup


def test_the_printed_chi_squared_and_estimates_come_out():
    with_bars = [one for one in map(awkward_scene, SEEDS) if one.get("weighting", {}).get("column") == 4]
    assert len(with_bars) > 20
    for scene in with_bars:
        card = CLIENT.post("/ui/frame", json=scene).json["asides"]["weights"]
        shown = dict(re.findall(r'data-testid="([\w-]+)">([^<]*)', card))
        total, reduced = shown["chi_squared"], shown["reduced_chi_squared"]
        df = int(re.search(r"for (\d+) degree", card)[1])
        slack = (last_place(reduced) + last_place(total) / df) / 2
        assert abs(exact(total) / df - exact(reduced)) <= slack, card
        rows = Analysis(msgspec.convert(scene, Scene)).summary.coefficients
        for pair, row in zip(re.findall(r">(\S+) ± (\S+)</dd>", card), rows, strict=False):
            for text, value in zip(pair, (row.estimate, row.std_error), strict=True):
                assert abs(float(exact(text)) - value) <= max(
                    0.51 * float(last_place(text)), 1e-15 * abs(value)
                ), card


def test_every_printed_f_is_the_printed_quotient():
    found = 0
    for scene in filter(lambda scene: "x" in scene, map(awkward_scene, SEEDS)):
        kept = {"x": scene["x"][:1], "model": scene["model"]}
        card = CLIENT.post("/ui/frame", json=scene | {"ghost": kept}).json["asides"]["comparison"]
        for formula, f in re.findall(
            r"F = (\(.*?\) / \(.*?\)) = (\S+)", words(card + tab("inference", scene))
        ):
            found += 1
            assert abs(calculate(formula.replace("−", "-")) - exact(f)) <= last_place(f) / 2, formula
    assert found > 150


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if "x" not in awkward_scene(seed)])
def test_every_step_of_the_hand_calculation_comes_out(seed):
    assert_steps_come_out(awkward_scene(seed), 16)


def assert_steps_come_out(scene, count):
    steps = [re.findall(r"<math.*?</math>", step) for step in tab("working", scene).split('class="step"')[1:]]
    worked = [[formula_text(side) for side in sides[-2:]] for sides in steps if "<mi>" not in sides[-2]]
    assert len(worked) == count
    for formula, result in worked:
        for sign, printed in zip("-+", re.split(r"\sto\s", result), strict=False):
            assert abs(calculate(formula.replace("±", sign)) - exact(printed)) <= last_place(printed) / 2, (
                formula,
                result,
            )


def alarms(markup):
    return {
        key: item
        for key, item in re.findall(r'<li data-check="(\w+)">(.*?)</li>', markup, re.DOTALL)
        if "badge alarm" in item
    }


def test_every_offered_remedy_helps_when_applied():
    tried = set()
    for scene in map(awkward_scene, SEEDS):
        before = alarms(tab("diagnostics", scene))
        for key, item in before.items():
            for kind, value in re.findall(r'data-(apply|predictors|selects|weights)="([^"]*)"', item):
                value = json.loads(html.unescape(value))
                if kind == "apply":
                    change = {
                        "model": scene["model"]
                        | {path.removeprefix("model."): to for path, to in value.items()}
                    }
                elif kind == "weights":
                    added = column(value["name"], [], formula=value["formula"])
                    change = {
                        "columns": [*scene["columns"], added],
                        "weighting": {"column": value["column"], "kind": "weights"},
                    }
                else:
                    change = {"x" if kind == "predictors" else "excluded": value}
                markup = tab("diagnostics", scene | change)
                assert "data-check" in markup
                assert key not in alarms(markup), (scene, change)
                assert kind == "selects" or len(alarms(markup)) <= len(before), (scene, change)
                tried.add(kind)
    assert tried == {"apply", "predictors", "selects", "weights"}
