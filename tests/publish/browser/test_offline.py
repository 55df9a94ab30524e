"""The service worker: a whole site with no host, and updates."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from app.publish.folder import RECORD, write_folder
from scripts.harness import file_host
from tests.support.driver import Sandbox
from tests.support.published import kept_for_offline, release_of

pytestmark = pytest.mark.published


def visit(new_page, host, **options):
    return Sandbox(new_page(failing_requests=True, base_url=host.url, **options)).open()


def publish_again(source, folder):
    names = json.loads((source / RECORD).read_bytes())
    write_folder(folder, {name: (source / name).read_bytes() for name in names})


def test_with_the_host_stopped_a_reload_a_drag_an_export_a_lesson_and_a_quiz_work(new_page, site_folder):
    with file_host(site_folder) as host:
        sandbox = visit(new_page, host, service_workers="allow").click(5, 15)
        page, points = sandbox.page, sandbox.points()
        kept_for_offline(page, release_of(page))
        problems = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert problems["errors"] == [] and problems["manifest"]["display"] == "kStandalone"

    page.reload()
    assert sandbox.points() == points
    slope = sandbox.value("slope")
    assert sandbox.drag((5, 15), (2, 19)).value("slope") < slope
    expect(sandbox.tab("Diagnostics").locator(".js-plotly-plot").first).to_be_visible()
    page.get_by_role("button", name="Share").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Report").click()
    assert sandbox["slope"].inner_text() in download.value.path().read_text(encoding="utf-8")

    page.goto("learn")
    page.locator("[data-lesson=scatter-and-r] a").click()
    page.get_by_role("radio").first.check()
    page.get_by_role("button", name="Lock in my guess").click()
    expect(page.locator("#goals")).to_have_attribute("aria-busy", "false")
    page.goto("learn?quiz=4821")
    expect(page.get_by_role("button", name="Check")).to_be_visible()


def test_an_open_page_keeps_its_release_and_a_reload_takes_the_update(
    new_page, site_folder, course_package, tmp_path
):
    shutil.copytree(site_folder, tmp_path / "site")
    with file_host(tmp_path / "site") as host:
        sandbox = visit(new_page, host, service_workers="allow").click(5, 15)
        page, points, old = sandbox.page, sandbox.points(), release_of(sandbox.page)
        kept_for_offline(page, old)

        publish_again(course_package, tmp_path / "site")
        other = Sandbox(page.context.new_page()).open()
        new = release_of(other.page)
        assert new != old and not (tmp_path / "site" / "static" / old).exists()
        kept_for_offline(other.page, new)
        other.page.close()

        asked = []
        page.on("request", lambda request: asked.append(request.url))
        expect(sandbox.tab("Diagnostics").locator(".js-plotly-plot").first).to_be_visible()
        assert old in " ".join(asked) and new not in " ".join(asked)

    assert sandbox.points() == points
    page.reload()
    assert sandbox.points() == points and release_of(page) == new


def test_without_a_service_worker_an_update_asks_for_a_reload(new_page, site_folder, tmp_path):
    shutil.copytree(site_folder, tmp_path / "site")
    with file_host(tmp_path / "site") as host:
        sandbox = visit(new_page, host).click(5, 15)
        next((tmp_path / "site").glob("python/latex2mathml-*")).unlink()
        expect(sandbox.tab("Working")).to_contain_text("This site has been updated")
