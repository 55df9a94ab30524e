import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.harness import Server, file_host, launch_options, publish
from tests.support.driver import DESKTOP, PHONE, Sandbox

# A published page starts Python before its first answer, which on a busy machine takes most of a minute.
PATIENCE_MS = {"server": 20_000, "site": 90_000}
expect.set_options(timeout=PATIENCE_MS["server"])


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def host(request):
    """Where a test's pages come from: the server, unless the test is marked."""
    name = getattr(request, "param", "server")
    expect.set_options(timeout=PATIENCE_MS[name])
    return request.getfixturevalue(name)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("journey"):
        metafunc.parametrize("host", ["server", "site"], indirect=True)
    elif metafunc.definition.get_closest_marker("published") and "host" in metafunc.fixturenames:
        metafunc.parametrize("host", ["site"], indirect=True)


def pytest_collection_modifyitems(items):
    """Python starts anew on each published page, so a journey runs there with its first parameters only."""
    first = {}
    for item in list(items):
        on_site = item.get_closest_marker("journey") and item.callspec.params["host"] == "site"
        if on_site and first.setdefault(item.function, item) is not item:
            items.remove(item)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("publishing needs npm")
    return publish(tmp_path_factory.mktemp("published") / "site")


@pytest.fixture(scope="session")
def site(site_folder):
    with file_host(site_folder) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@pytest.fixture
def new_page(browser, host):
    """Opens pages, each in a browser profile of its own. A script error, or a request to another host, fails the test.

    So does a failed request, unless the test says that it expects some.
    """
    contexts, faults = [], []

    def open_page(failing_requests=False, base_url=host.url, **options):
        # Only the tests of working offline wait for a published site to copy itself.
        options = DESKTOP | {"service_workers": "block"} | options
        context = browser.new_context(base_url=base_url, **options)
        contexts.append(context)

        def check_message(message):
            is_failed_request = message.text.startswith(("Failed to load resource", "WebSocket connection"))
            if message.type == "error" and not (failing_requests and is_failed_request):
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
