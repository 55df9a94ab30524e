"""Retakes the README's picture."""

from playwright.sync_api import expect, sync_playwright

from .environment import ROOT
from .harness import Server, launch_options

if __name__ == "__main__":
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(viewport={"width": 1280, "height": 720}, device_scale_factor=1.5)
        page.goto(server.url)
        far_point = page.locator("[data-point]").last
        far_point.hover(force=True)
        page.mouse.down()
        box = far_point.bounding_box()
        assert box
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 340, steps=5)
        page.mouse.up()
        expect(page.locator("#card")).to_contain_text("pulls the line")
        expect(page.locator("#workspace")).to_have_attribute("data-current", "")
        page.screenshot(path=ROOT / "docs" / "screenshot.png", animations="disabled")
