"""Retakes the README's animation and the manual's pictures, in docs/pictures."""

import io
import math
import random
import tempfile
from urllib.parse import urljoin

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, expect, sync_playwright

from .environment import ROOT
from .harness import Server, launch_options

FOLDER = ROOT / "docs" / "pictures"
# The opening scene's far point, and where it is dragged to.
FAR_POINT, DROPPED = (18, 89), (18, 14)
DRAG_FRAMES = 24
PHONES = 300
HOMEWORK = [(1, 2), (2, 5), (3, 6), (4, 8), (7, 4)]
POINTER = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]


def settle(page: Page) -> None:
    """Waits until the numbers, the stage and any open tab show the present scene."""
    painted = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    page.evaluate(painted)
    expect(page.locator("#workspace")).to_have_attribute("data-current", "")
    expect(page.locator("[aria-busy=true]:visible")).to_have_count(0)
    page.evaluate(painted)


def open_page(browser: Browser, url: str, *, phone: bool = False) -> Page:
    page = browser.new_page(
        viewport={"width": 390, "height": 664} if phone else {"width": 1120, "height": 700},
        has_touch=phone,
        is_mobile=phone,
        reduced_motion="reduce",
    )
    page.goto(url)
    settle(page)
    return page


def photograph(page: Page) -> Image.Image:
    settle(page)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def pixel(page: Page, x: float, y: float) -> tuple[float, float]:
    stage = page.get_by_test_id("stage")
    box = stage.bounding_box()
    assert box
    (left, right), (bottom, top) = (
        map(float, str(stage.get_attribute(f"data-{axis}-range")).split()) for axis in "xy"
    )
    return (
        box["x"] + box["width"] * (x - left) / (right - left),
        box["y"] + box["height"] * (top - y) / (top - bottom),
    )


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()
        settle(page)


def with_pointer(image: Image.Image, x: float, y: float) -> Image.Image:
    """A screenshot has no pointer, so one is drawn."""
    corners = [(x + across, y + down) for across, down in POINTER]
    ImageDraw.Draw(image).polygon(corners, fill="white", outline="black")
    return image


def side_by_side(images: list[Image.Image], gap: int = 16) -> Image.Image:
    width, height = images[0].size
    sheet = Image.new("RGB", (len(images) * (width + gap) + gap, height + 2 * gap), "#d5d9de")
    for index, image in enumerate(images):
        sheet.paste(image, (gap + index * (width + gap), gap))
    return sheet


def few_colours(image: Image.Image) -> Image.Image:
    return image.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)


def save_drag(page: Page) -> None:
    (x, top), (_, bottom) = pixel(page, *FAR_POINT), pixel(page, *DROPPED)
    frames = [with_pointer(photograph(page), x, top)]
    page.mouse.move(x, top)
    page.mouse.down()
    for step in range(1, DRAG_FRAMES + 1):
        y = top + (bottom - top) * (1 - math.cos(math.pi * step / DRAG_FRAMES)) / 2
        page.mouse.move(x, y)
        # On a busy computer the sentence follows a drag a little after the numbers.
        page.wait_for_timeout(300)
        frames.append(with_pointer(photograph(page), x, y))
    page.mouse.up()
    expect(page.locator("#card")).to_contain_text("pulls the line")
    frames[-1] = with_pointer(photograph(page), x, bottom)

    # With one palette for all frames, the file holds only the pixels that change.
    strip, (width, height) = few_colours(side_by_side(frames, gap=0)), frames[0].size
    first, *rest = (strip.crop((left, 0, left + width, height)) for left in range(0, strip.width, width))
    pauses = [1200, *[80] * (DRAG_FRAMES - 1), 3000]
    first.save(FOLDER / "drag.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


def first_steps(page: Page) -> Image.Image:
    opening = photograph(page)
    press(page, "Enter my data")
    page.locator("#type-data").click()
    expect(page.locator("#data-table input:focus")).to_be_visible()
    for value in (value for pair in HOMEWORK for value in pair):
        page.keyboard.type(str(value))
        press(page, "Next")
    press(page, "Done")
    typed = photograph(page)
    press(page, "Close the tab")
    page.touchscreen.tap(*pixel(page, *HOMEWORK[-1]))
    expect(page.get_by_test_id("slope-without")).to_be_visible()
    return side_by_side([opening, typed, photograph(page)])


def beat_the_line(page: Page) -> Image.Image:
    press(page, "Beat the line")
    for label, value in [("slope", "2"), ("intercept", "42")]:
        page.locator("#guess-fields").get_by_label(label).fill(value)
        page.keyboard.press("Enter")
    press(page, "Reveal")
    expect(page.locator("#bowl .trace, #bowl .contour").first).to_be_attached()
    return photograph(page)


def predict(page: Page) -> Image.Image:
    press(page, "Examples", "Concrete batches")
    page.get_by_role("tab", name="Predict").click()
    expect(page.get_by_test_id("predicted")).to_be_visible()
    return photograph(page)


def present(page: Page) -> Image.Image:
    press(page, "Present", "Outlier lecture")
    while not page.locator("#step-count").inner_text().startswith("7"):
        page.keyboard.press("PageDown")
        settle(page)
    return photograph(page)


def room(page: Page) -> Image.Image:
    """The class is simulated. Most of it expects the line to follow the far point only part of the way."""
    press(page, "Present", "Outlier lecture", "Ask the room")
    expect(page.get_by_test_id("room-code")).not_to_be_empty()
    address = urljoin(page.url, f"rooms/{page.get_by_test_id('room-code').inner_text()}")
    page.keyboard.press("Escape")
    press(page, "Steps")
    press(page, "Go to step 6")
    page.keyboard.press("Escape")
    while not (question := page.request.get(address).json()["question"]):
        settle(page)
    gauss = random.Random(1).gauss
    for phone in range(PHONES):
        answer = {"question": question["id"], "answer": [[1.5, gauss(5.3, 0.8)], [18, gauss(10.5, 3.5)]]}
        page.request.put(f"{address}/answers/{phone:020}", data=answer)
    press(page, "Reveal")
    expect(page.locator("#vote-lines")).to_contain_text(f"of {PHONES}")
    return photograph(page)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    expect.set_options(timeout=30_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(SANDBOX_ROOMS_FILE=f"{folder}/rooms.sqlite") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        save_drag(open_page(browser, server.url))
        for take in (first_steps, beat_the_line, predict, present, room):
            picture = take(open_page(browser, server.url, phone=take is first_steps))
            few_colours(picture).save(FOLDER / f"{take.__name__.replace('_', '-')}.png", optimize=True)
