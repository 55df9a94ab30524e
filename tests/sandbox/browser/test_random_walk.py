"""Seeded random walks over the page: the numbers stay right, data change only when meant, and no work is lost."""

import random

import numpy as np
import pytest
import statsmodels.api as sm

from tests.support.driver import DESKTOP, PHONE, Sandbox
from tests.support.wanderer import Wanderer
from tests.tables.browser.test_import import PASTE

TRANSFORMS = {
    "none": np.positive,
    "log": np.log,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "reciprocal": np.reciprocal,
}


class Walk:
    def __init__(self, sandbox, seed):
        self.page, self.sandbox, self.random = sandbox.page, sandbox, random.Random(seed)

    def anywhere(self):
        box = self.sandbox.stage.bounding_box()
        return box["x"] + self.random.uniform(0.03, 0.97) * box["width"], box["y"] + self.random.uniform(
            0.03, 0.97
        ) * box["height"]

    def on_a_point(self):
        centres = self.page.locator("[data-point]").evaluate_all(
            "all => all.map((e) => e.getBoundingClientRect()).map((b) => [b.x + 12, b.y + 12])"
        )
        return self.random.choice(centres) if centres else self.anywhere()

    def pick(self, selector):
        if found := self.page.locator(f"{selector}:visible").all():
            self.random.choice(found).dispatch_event("click")

    def add(self):
        self.page.mouse.click(*self.anywhere())

    def drag(self):
        self.page.mouse.move(*self.on_a_point())
        self.page.mouse.down()
        self.page.mouse.move(*self.anywhere(), steps=3)
        if self.random.random() < 0.2:
            self.page.keyboard.press(self.random.choice(["Escape", "Control+Z", "Delete"]))
        self.page.mouse.up()

    def use_keys(self):
        self.page.mouse.click(*self.on_a_point())
        self.page.keyboard.press(
            self.random.choice(["Delete", "x", "ArrowUp", "Shift+ArrowLeft", "a", "+", "0"])
        )

    def undo(self):
        self.pick(":is(#undo, #undo, #redo)")

    def change_model(self):
        select = self.random.choice(self.sandbox.menu("Model").locator("select[data-setting]").all())
        select.select_option(index=self.random.choice([0, 0, 0, 1, 2, 3]))
        if self.random.random() < 0.4:
            self.pick("#model-menu :is(input, #keep-model, [data-add-noise])")
        self.page.keyboard.press("Escape")

    def change_layers(self):
        self.sandbox.menu("Show")
        self.pick("#show-menu input")
        self.page.keyboard.press("Escape")

    def change_tab(self):
        self.pick("[role=tab]")

    def press_a_button(self):
        self.pick(
            ":is(#swap, #exclude, #delete, #restore, #start-guess, #reveal-line, #remove-noise, #clear, [data-apply], [data-selects])"
        )

    def open_a_scene(self):
        self.page.locator("#more").click()
        self.pick("[data-library]")
        self.page.locator("#stage:not([aria-busy])").wait_for()

    def paste(self):
        rows = [[round(self.random.uniform(1, 50), 1) for _ in range(3)] for _ in range(8)]
        with self.page.expect_response("**/api/import"):
            self.page.evaluate(PASTE, "a\tb\tc\n" + "\n".join("\t".join(map(str, row)) for row in rows))

    def step(self):
        usual = [
            self.add,
            self.drag,
            self.drag,
            self.use_keys,
            self.undo,
            self.change_model,
            self.change_layers,
        ]
        self.random.choice([*usual, self.change_tab, self.press_a_button, self.open_a_scene, self.paste])()


def fresh_r_squared(scene):
    """By statsmodels; None where the scene has no fit that it can be trusted on."""
    model, columns = scene["model"], [scene["columns"][index] for index in (*scene["x"], scene["y"])]
    if any(column["kind"] == "text" for column in columns):
        return None
    table = np.delete(
        np.array([column["values"] for column in columns], dtype=float), scene["excluded"], axis=1
    )
    *x, y = table[:, ~np.isnan(table).any(axis=0)]
    with np.errstate(all="ignore"):
        terms = [
            TRANSFORMS[model["x_transform"]](one) ** power
            for one in x
            for power in range(1, model["degree"] + 1)
        ]
        y = TRANSFORMS[model["y_transform"]](y)
    design = np.column_stack(terms + [np.ones(len(y))] * (not model["through_origin"]))
    if len(y) <= design.shape[1] or not np.isfinite([*design.ravel(), *y]).all() or np.ptp(y) == 0:
        return None
    design /= np.abs(design).max(axis=0) + 1e-300
    return (
        sm.OLS(y, design, hasconst=not model["through_origin"]).fit().rsquared
        if np.linalg.cond(design) < 1e9
        else None
    )


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_numbers_on_screen_equal_a_fresh_fit(sandbox, client, seed):
    walk, compared = Walk(sandbox, seed), 0
    for _ in range(8):
        for _ in range(8):
            walk.step()
        scene = sandbox.scene()
        fresh = client.post("/ui/frame", json=scene).json
        assert sandbox.page.locator("[data-readout]:visible .live").all_inner_texts() == list(
            fresh["readouts"].values()
        )
        assert sandbox["sentence"].inner_text() == fresh["sentence"]
        if scene.get("guess") and sandbox["equation"].inner_text().endswith("?"):
            sandbox.page.get_by_role("button", name="Reveal").click()
            sandbox.settle()
        if sandbox["r-squared"].is_visible() and (expected := fresh_r_squared(scene)) is not None:
            assert sandbox.value("r-squared") == pytest.approx(expected, abs=6e-4)
            compared += 1
    assert compared


@pytest.mark.parametrize(("device", "seed"), [(DESKTOP, 1), (PHONE, 2)], ids=["mouse", "touch"])
def test_data_change_only_when_meant_and_replaced_work_can_be_reached_again(new_page, device, seed):
    user = Wanderer(Sandbox(new_page(**device)).open(), seed, by_touch=device is PHONE)
    user.walk()
    kept = user.recent_work()
    assert len(user.replaced) == 3
    assert [points for points in user.replaced if points not in kept] == []
