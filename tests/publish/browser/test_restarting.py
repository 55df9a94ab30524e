"""Long jobs, and a worker that dies. The scene is the page's, so it outlives any worker."""

import pytest
from playwright.sync_api import expect

from tests.support.published import python_started

pytestmark = pytest.mark.published

# The worker says that it has begun, and then never finishes.
HANG_IN_THE_NEXT_CALL = """() => {
  const post = postMessage;
  self.postMessage = (message) => {
    post(message);
    while (message.kind === "began");
  };
}"""
NO_MORE_MEMORY = "() => { WebAssembly.Memory.prototype.grow = () => { throw new RangeError() } }"


def csv_file(rows):
    lines = (f"{row},{row % 97}.5,{row % 13}" for row in range(rows))
    return {"name": "long.csv", "mimeType": "text/csv", "buffer": "\n".join(["a,b,c", *lines]).encode()}


@pytest.fixture
def worker(sandbox):
    sandbox.click(5, 15)
    return python_started(sandbox.page)


def assert_carries_on(sandbox, points):
    slope = sandbox.value("slope")
    assert sandbox.click(15, 3).points() == [*points, (15, 3)]
    assert sandbox.value("slope") < slope


def test_a_long_job_leaves_the_page_working_and_can_be_stopped(sandbox, worker):
    points = sandbox.points()
    worker.evaluate(HANG_IN_THE_NEXT_CALL)
    sandbox.page.get_by_role("tab", name="Inference").click()
    sandbox.menu("Show")
    sandbox.page.keyboard.press("Escape")
    sandbox.page.get_by_role("button", name="Stop", exact=True).click()
    expect(sandbox.page.get_by_text("You stopped this.").first).to_be_visible()
    sandbox.page.locator("#close-tab").click()
    assert_carries_on(sandbox, points)
    expect(sandbox.page.locator(".notice")).to_have_count(0)


def test_cancelling_an_import_ends_its_work(sandbox, worker):
    points = sandbox.points()
    worker.evaluate(HANG_IN_THE_NEXT_CALL)
    sandbox["import"].set_input_files(csv_file(10))
    expect(sandbox.page.get_by_text("Still working")).to_be_visible()
    sandbox.page.get_by_role("button", name="Cancel").click()
    assert_carries_on(sandbox, points)


def test_a_worker_that_dies_without_a_word_is_replaced(sandbox, worker):
    points = sandbox.points()
    worker.evaluate("() => { setTimeout(close) }")
    assert_carries_on(sandbox, points)
    expect(sandbox.page.locator(".notice")).to_have_count(0)


def test_running_out_of_memory_is_named_and_the_same_file_opens_after_the_restart(sandbox, worker):
    points = sandbox.points()
    worker.evaluate(NO_MORE_MEMORY)
    sandbox["import"].set_input_files(csv_file(100_000))
    expect(sandbox.page.locator(".notice", has_text="long.csv was not opened")).to_contain_text("memory")
    assert_carries_on(sandbox, points)
    sandbox["import"].set_input_files(csv_file(100_000))
    expect(sandbox.page.locator("#scene-title")).to_have_text("long", timeout=60_000)
