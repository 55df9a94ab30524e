"""A seeded user who edits and replaces the points, and in between does many things that must leave them alone."""

import math
import random

from playwright.sync_api import expect

from tests.support.driver import touch
from tests.support.scenes import packed, scene_of
from tests.tables.browser.test_import import PASTE

ON_THE_STAGE = "(spots) => spots.filter((at) => document.elementFromPoint(...at)?.closest('#stage'))"
SCENARIOS = ["No outlier", "A fan", "A curve"]


class Wanderer:
    def __init__(self, sandbox, seed, by_touch):
        self.sandbox, self.page, self.by_touch = sandbox, sandbox.page, by_touch
        self.random = random.Random(seed)
        self.points = sandbox.points()
        self.replaced = []  # the user's own points, each time that something took their place

    def walk(self):
        """Does everything once, in a random order, with an edit before each replacement."""
        harmless = [
            self.close_a_menu,
            self.close_a_menu,
            self.close_a_definition,
            self.miss_a_point,
            self.miss_a_point,
            self.deselect_and_press_keys,
            self.click_in_beat_the_line,
            self.paste_a_stray_value,
            self.reload,
            self.leave_and_return,
            self.leave_and_go_back,
            self.follow_a_link_and_go_back,
        ]
        replacements = [self.choose_a_scenario, self.clear, self.follow_a_link]
        for step in self.random.sample(harmless + replacements, len(harmless + replacements)):
            if step in replacements or not self.points:
                self.change(
                    self.random.choice([self.add, self.drag, self.delete])
                    if len(self.points) > 2
                    else self.add
                )
            if step in replacements:
                self.replaced.append(self.points)
                self.change(step)
            else:
                self.tidy()
                step()
                assert self.sandbox.points() == self.points, step.__name__

    def change(self, step):
        """The step changes the points, and Undo and Redo go between the two states."""
        self.tidy()
        step()
        before, self.points = self.points, self.sandbox.points()
        assert self.points != before, step.__name__
        for button, expected in (("#undo", before), ("#redo", self.points)):
            self.page.locator(button).dispatch_event("click")
            assert self.sandbox.points() == expected, step.__name__

    def recent_work(self):
        """The points of each scene that Enter my data lists, each opened after a reload."""
        found = []
        while True:
            self.reload()
            menu = self.sandbox.settle().menu("Enter my data")
            expect(menu.locator("#recent-note")).not_to_be_empty()
            entries = menu.locator("[data-act=open]")
            if len(found) >= entries.count():
                return found
            # Opening an entry moves it to the top, so the last is one that has not been opened yet.
            entries.last.click()
            expect(self.page.locator("#undo")).to_be_enabled()
            found.append(self.sandbox.points())

    def tidy(self):
        self.page.evaluate(
            "document.querySelectorAll('.notice .quiet').forEach((it) => it.click()); scrollTo(0, 0)"
        )

    def press(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        (button.tap if self.by_touch else button.click)()

    def tap(self, at):
        (self.page.touchscreen.tap if self.by_touch else self.page.mouse.click)(*at)

    def slide(self, at, down):
        x, y = at
        if self.by_touch:
            touch(self.sandbox, *([(x, y + down * step / 3)] for step in range(4)))
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x, y + down, steps=2)
            self.page.mouse.up()

    def spot(self, least, most):
        """A visible place on the stage, so many pixels from the nearest point; None if a menu covers them all."""
        box, ((left, right), (bottom, top)) = self.sandbox.stage.bounding_box(), self.sandbox.ranges()
        width, height = box["width"], box["height"]
        centres = [
            (width * (x - left) / (right - left), height * (top - y) / (top - bottom)) for x, y in self.points
        ]
        tries = [(self.random.uniform(8, width - 8), self.random.uniform(8, height - 8)) for _ in range(1500)]
        spots = [
            (box["x"] + x, box["y"] + y)
            for x, y in [*centres, *tries]
            if least <= min((math.dist((x, y), centre) for centre in centres), default=math.inf) <= most
        ]
        visible = self.page.evaluate(ON_THE_STAGE, self.random.sample(spots, min(len(spots), 40)))
        return visible[0] if visible else None

    def add(self):
        self.tap(self.spot(35, math.inf))

    def drag(self):
        at, box = self.spot(0, 8), self.sandbox.stage.bounding_box()
        self.slide(at, 45 if at[1] < box["y"] + box["height"] / 2 else -45)

    def delete(self):
        self.tap(self.spot(0, 8))
        self.press("Delete")

    def choose_a_scenario(self):
        self.sandbox.choose(self.random.choice(SCENARIOS))
        expect(self.page.locator("#scene-note")).not_to_have_text("(edited)")

    def clear(self):
        self.press("Clear")

    def follow_a_link(self):
        title = f"Link {self.random.randrange(10**6)}"
        scene = scene_of(*([self.random.randrange(100) for _ in range(5)] for _ in "xy"), title=title)
        self.page.goto(f"./#v1={packed(scene)}")
        expect(self.page.locator("#scene-title")).to_have_text(title)
        return title

    def close_by_pressing_the_stage(self):
        if self.random.random() < 0.5 and (at := self.spot(0, 8)):
            self.slide(at, 30)
        if self.page.locator(":popover-open").count() and (at := self.spot(35, math.inf)):
            self.tap(at)
            expect(self.page.locator(":popover-open")).to_have_count(0)
        self.page.keyboard.press("Escape")

    def close_a_menu(self):
        self.press(self.random.choice(["Show", "Model", "Enter my data", "Examples"]))
        self.sandbox.settle()
        self.close_by_pressing_the_stage()

    def close_a_definition(self):
        self.press(self.random.choice(["slope", "intercept", "r"]))
        self.close_by_pressing_the_stage()

    def miss_a_point(self):
        self.tap(self.spot(13, 23))
        if self.by_touch:
            self.slide(self.spot(19, 30), -40)

    def deselect_and_press_keys(self):
        self.tap(self.spot(0, 8))
        for key in ("Escape", "Delete", "Backspace", "Enter"):
            self.page.keyboard.press(key)

    def click_in_beat_the_line(self):
        self.sandbox.beat_the_line()
        self.sandbox.settle()
        self.tap(self.spot(35, math.inf))
        self.tidy()
        self.press("Stop")

    def paste_a_stray_value(self):
        self.page.evaluate(PASTE, "42")

    def reload(self):
        self.page.reload()

    def visit(self, place):
        with self.page.expect_navigation():
            self.page.get_by_role("banner").get_by_role("link", name=place, exact=True).click()

    def leave_and_return(self):
        self.visit(self.random.choice(["Learn", "Simulate"]))
        self.visit("Sandbox")

    def leave_and_go_back(self):
        self.visit(self.random.choice(["Learn", "Simulate"]))
        self.page.go_back()

    def follow_a_link_and_go_back(self):
        title = self.follow_a_link()
        self.sandbox.scene()
        self.page.go_back()
        expect(self.page.locator("#scene-title")).not_to_have_text(title)
