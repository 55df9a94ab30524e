"""A projector in Present, and the phones of its room."""

import re

from playwright.sync_api import expect

from tests.support.driver import PHONE, Sandbox
from tests.support.rooms import Audience, HttpClient
from tests.support.scenes import packed


class Hall(Sandbox):
    def __init__(self, new_page, url, *steps, **options):
        super().__init__(new_page(viewport={"width": 1024, "height": 768}, **options))
        self.new_page, self.url = new_page, url
        if steps:
            self.page.goto(f"./?present#steps1={packed({'version': 1, 'steps': list(steps)})}")
            expect(self.page.locator("body")).to_have_attribute("data-ready", "", timeout=60_000)
            self.settle()
        else:
            self.open(query="?present")

    def open_room(self):
        self.page.get_by_role("button", name="Ask the room").click()
        expect(self["room-code"]).not_to_be_empty()
        self.code = self["room-code"].inner_text()
        self.audience = Audience(HttpClient(self.url), self.code)
        return self.press("PageDown")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def at_step(self, number):
        expect(self.page.locator("#step-count")).to_have_text(re.compile(f"^{number} /"))
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def phone(self, **options):
        page = self.new_page(**PHONE, **options)
        page.goto(f"join#{self.code}")
        return page

    def seen_by_phones(self, part):
        """Waits until phones have an open `question`, a `closed` one or a `solution`."""
        for _ in range(200):
            if found := self.audience.view()[part]:
                return found
            self.page.wait_for_timeout(100)
        raise AssertionError(f"Phones never got the {part}")

    def answer(self, *answers, first_phone=0):
        question = self.seen_by_phones("question")["id"]
        for phone, answer in enumerate(answers, first_phone):
            assert self.audience.answer(phone, question, answer).status_code == 200
        return self

    def ask_again(self):
        """The projector shows the new round before the server has heard of it, so this waits for the phones too."""
        first = self.seen_by_phones("question")["id"]
        self.press("PageDown", "PageUp").counts(0)
        for _ in range(200):
            if self.seen_by_phones("question")["id"] != first:
                return self
            self.page.wait_for_timeout(100)
        raise AssertionError("Phones never got the new round")

    def counts(self, count):
        expect(self["answer-count"]).to_have_text(str(count))
        return self

    def bars(self):
        return self.page.locator("#vote .bar")


def place_on(phone, x, y):
    """The pixel of a point on a phone's plot."""
    plot = phone.get_by_test_id("phone-plot")
    expect(plot).to_be_visible()
    box = plot.bounding_box()
    (left, right), (bottom, top) = (
        map(float, plot.get_attribute(f"data-{axis}-range").split()) for axis in "xy"
    )
    return box["x"] + box["width"] * (x - left) / (right - left), box["y"] + box["height"] * (top - y) / (
        top - bottom
    )
