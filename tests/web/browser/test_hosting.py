"""The hosting page's own nginx configuration: a path prefix, and two replicas."""

import re

import pytest
from playwright.sync_api import expect

from scripts.harness import Server
from tests.support.driver import Sandbox
from tests.support.nginx import NGINX, documented_proxy
from tests.tables.browser.test_import import open_file


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_two_replicas_serve_under_a_prefix_and_either_may_stop(new_page, tmp_path):
    with Server() as first, Server() as second:
        proxy = documented_proxy(tmp_path, first, second)
        with proxy:
            sandbox = Sandbox(new_page(base_url=f"{proxy.url}stats/")).open()
            assert sandbox.drag((18, 17.4), (18, 2)).value("slope") < 0
            first.stop()
            open_file(sandbox, "secret.csv", "dose,effect\n1,3\n2,5\n4,9.5\n")
            expect(sandbox.page.locator("#x-title")).to_have_text("dose")
            expect(sandbox.tab("Diagnostics").locator(".js-plotly-plot")).to_have_count(6)
            for place in ("Simulate", "Learn"):
                sandbox.page.get_by_role("navigation", name="Places").get_by_role("link", name=place).click()
                expect(sandbox.page).to_have_url(re.compile(f"/stats/{place.lower()}"))
                sandbox.page.wait_for_load_state("networkidle")

    logged = (tmp_path / "access.log").read_text(encoding="utf-8")
    assert all(f":{replica.port} POST" in logged for replica in (first, second))
    assert all(" /stats/" in line for line in logged.splitlines())
    assert not re.search("secret|dose|v1=", logged)
