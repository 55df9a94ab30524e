"""Works the sandbox page as a person would, through its public hooks."""

import json
from urllib.parse import parse_qsl, urlsplit

import msgspec
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.content import library
from tests.support.scenes import number, packed, unpacked

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}

# Most tests work on the scenario "High leverage", whose grid runs from 0 to 20. This makes it the page's opening scene.
OPEN_ON_HIGH_LEVERAGE = f"""document.addEventListener("readystatechange", () => {{
    const opening = document.getElementById("opening-scene");
    if (!opening) return;
    opening.textContent = {json.dumps(msgspec.json.encode(library.scene("scenarios", "high-leverage")).decode())};
    document.getElementById("opening-frame").textContent = "null";
}}, {{once: true}})"""


def accessibility_violations(page):
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    found = Axe().run(page, options={"runOnly": tags, "resultTypes": ["violations"]}).response["violations"]
    return [(rule["id"], [node["target"] for node in rule["nodes"][:4]]) for rule in found]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def wait_for_paint(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def click_in_figure(point):
    """Plotly reports a click on whatever it last saw hovered, and it skips moves that come close together."""
    point.scroll_into_view_if_needed()
    for attempt in range(300):
        box = point.bounding_box()
        point.page.mouse.move(box["x"] + box["width"] / 2 + attempt % 2, box["y"] + box["height"] / 2)
        wait_for_paint(point.page)
        if point.evaluate("e => e.closest('.js-plotly-plot')._hoverdata?.length"):
            break
    point.page.mouse.down()
    point.page.mouse.up()


def touch(sandbox, *frames):
    """Each frame is a list of finger positions; the fingers lift after the last."""
    session = sandbox.page.context.new_cdp_session(sandbox.page)
    for index, fingers in enumerate([*frames, []]):
        kind = "touchStart" if index == 0 else "touchMove" if fingers else "touchEnd"
        session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in fingers]}
        )
    return sandbox.settle()


class Sandbox:
    def __init__(self, page, first_screen=False):
        """With `first_screen`, the page opens on the scene that a new user sees."""
        if not first_screen:
            page.add_init_script(OPEN_ON_HIGH_LEVERAGE)
        self.page = page
        self.stage = page.get_by_test_id("stage")

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def open(self, scene=None, query=""):
        self.page.goto("about:blank")
        self.page.goto(f"./{query}" + (f"#v1={packed(scene)}" if scene else ""))
        expect(self.page.locator("body")).to_have_attribute("data-ready", "")
        return self.settle()

    def open_file(self, scene):
        file = {
            "name": "a.sandbox.json",
            "mimeType": "application/json",
            "buffer": json.dumps(scene).encode(),
        }
        self["import"].set_input_files(file)
        expect(self.page.locator("#scene-title")).to_have_text(scene["title"])
        return self.settle()

    def settle(self):
        """Waits until the numbers, the stage and any open tab all show the present scene."""
        expect(self.page.locator("#workspace")).to_have_attribute("data-current", "")
        expect(self.page.locator("[role=tabpanel]:visible [aria-busy=true]")).to_have_count(0)
        wait_for_paint(self.page)
        return self

    def choose(self, title):
        self.page.locator("#more").click()
        self.page.locator("#library-menu").get_by_role("button", name=title, exact=True).click()
        expect(self.page.locator("#scene-title")).to_have_text("" if title == "Blank" else title)
        return self.settle()

    def beat_the_line(self):
        self.page.get_by_role("button", name="Beat the line").click()
        return self.settle()

    def tab(self, name):
        """Takes the name that a scene stores, such as "Working" for the tab labelled "By hand"."""
        self.page.locator(f"#tab-{name.lower()}").click()
        self.settle()
        return self.page.locator(f"#panel-{name.lower()}")

    def menu(self, name):
        menu = self.page.get_by_role("group", name=name, exact=True)
        if not menu.is_visible():
            self.page.get_by_role("button", name=name, exact=True).click()
        return menu

    def show(self, *layers):
        for layer in layers:
            box = self.menu("Show").get_by_label(layer, exact=True)
            if not box.is_visible():
                self.page.locator("#more-layers summary").click()
            box.check()
        self.page.keyboard.press("Escape")
        return self.settle()

    def set_model(self, label, option):
        self.menu("Model").get_by_role("combobox", name=label).select_option(label=option)
        self.page.keyboard.press("Escape")
        return self.settle()

    def ranges(self):
        return [
            [float(end) for end in self.stage.get_attribute(f"data-{axis}-range").split()] for axis in "xy"
        ]

    def pixel(self, x, y):
        box, ((left, right), (bottom, top)) = self.stage.bounding_box(), self.ranges()
        return (
            box["x"] + box["width"] * (x - left) / (right - left),
            box["y"] + box["height"] * (top - y) / (top - bottom),
        )

    def click(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))
        return self.settle()

    def hold(self, start, end):
        """Drags, and keeps the button down."""
        self.page.mouse.move(*self.pixel(*start))
        target = self.pixel(*end)
        self.page.mouse.down()
        self.page.mouse.move(*target, steps=6)

    def drag(self, start, end):
        self.hold(start, end)
        self.page.mouse.up()
        return self.settle()

    def value(self, test_id):
        return number(self[test_id].inner_text())

    def drawn(self, role):
        return self.stage.locator(f".marks path.{role}")

    def address(self):
        """The fragment's parameters, once the page has had time to write them."""
        self.settle()
        expect(self.page.locator("html")).not_to_have_attribute("data-unsaved", "")
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).fragment))

    def scene(self):
        """The scene that the address opens in this browser, with the columns that only its storage has."""
        address = self.address()
        if "v1-kept" not in address and not address["v1"].startswith("local."):
            return unpacked(address["v1"])
        load = """async (key) => {
            const path = `./static/${document.documentElement.dataset.release}/scene/browser-storage.js`;
            return JSON.stringify(await (await import(new URL(path, location))).loadFromBrowser(key));
        }"""
        return json.loads(
            self.page.evaluate(load, address.get("v1-kept") or address["v1"].removeprefix("local."))
        )

    def points(self):
        scene = self.scene()
        return list(zip(*(scene["columns"][i]["values"] for i in (scene["x"][0], scene["y"])), strict=True))
