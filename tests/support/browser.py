import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.harness import Server, launch_options
from tests.support.driver import DESKTOP, PHONE, Sandbox

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@pytest.fixture
def new_page(browser, server):
    """Opens pages, each in a browser profile of its own. A script error, or a request to another host, fails the test.

    So does a failed request, unless the test says that it expects some.
    """
    contexts, faults = [], []

    def open_page(failing_requests=False, base_url=server.url, **options):
        context = browser.new_context(base_url=base_url, **(DESKTOP | options))
        contexts.append(context)

        def check_message(message):
            if message.type == "error" and not (
                failing_requests and "Failed to load resource" in message.text
            ):
                faults.append(message.text)

        def check_request(request):
            if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
                faults.append(request.url)

        context.on("console", check_message)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", check_request)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def sandbox(new_page):
    return Sandbox(new_page()).open()


@pytest.fixture
def phone(new_page):
    return Sandbox(new_page(**PHONE)).open()
