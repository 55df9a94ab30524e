"""A slow device saves work in a drag, and still ends with the right point and the right numbers."""

import numpy as np
import pytest
from playwright.sync_api import expect

from scripts.harness import Server
from tests.support.driver import Sandbox
from tests.support.nginx import NGINX, documented_proxy
from tests.support.scenes import number

FAR = (18, 17.4)


class SlowDrag:
    """Holds the far point on a slowed processor, and notes each socket that opens and each reply that one brings."""

    def __init__(self, sandbox):
        self.sandbox, self.page = sandbox, sandbox.page
        self.sockets, self.replies = [], []
        self.page.on("websocket", self._note)
        self.session = self.page.context.new_cdp_session(self.page)
        self.x, self.y = sandbox.pixel(*FAR)
        self.page.mouse.move(self.x, self.y)
        self.page.mouse.down()
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": 10})

    def _note(self, socket):
        self.sockets.append(socket)
        socket.on("framereceived", lambda reply: self.replies.append(reply))

    def move_until(self, is_done):
        for step in range(300):
            self.page.mouse.move(self.x - 30, self.y + 20 + 5 * (step % 20))
            if is_done():
                return
        pytest.fail("The drag never got that far.")

    def end_at(self, x, y):
        self.page.mouse.move(*self.sandbox.pixel(x, y))
        self.page.mouse.up()
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        points = self.sandbox.settle().points()
        assert points[-1] == pytest.approx((x, y), abs=0.1)
        slope, _ = np.polyfit(*zip(*points, strict=True), 1)
        assert self.sandbox.value("slope") == pytest.approx(slope, abs=0.001)
        expect(self.page.locator(".notice")).to_have_count(0)


def test_the_last_move_counts_even_if_the_release_follows_at_once(new_page):
    sandbox = Sandbox(new_page()).open()
    drag = SlowDrag(sandbox)
    drag.move_until(lambda: drag.replies)
    # Two moves and the release, all in one screen refresh.
    sandbox.stage.evaluate(
        """(stage, [clientX, clientY]) => {
          for (const [type, short] of [["pointermove", 40], ["pointermove", 0], ["pointerup", 0]])
            stage.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX: clientX + short, clientY }));
        }""",
        list(sandbox.pixel(12, 4)),
    )
    drag.session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    assert sandbox.settle().points()[-1] == pytest.approx((12, 4), abs=0.1)


def test_the_sentence_never_contradicts_the_slope_and_the_key_catches_up(sandbox):
    drag = SlowDrag(sandbox)
    drag.move_until(lambda: drag.replies)
    sandbox["slope"].evaluate(
        """(slope) => {
          window.seen = [];
          const note = () => seen.push([slope.textContent, document.getElementById("sentence").textContent]);
          new MutationObserver(note).observe(slope, { subtree: true, characterData: true });
        }"""
    )
    for y in (0.5, 17, 0.5):
        sandbox.page.mouse.move(*sandbox.pixel(18, y))
        sandbox.settle()
    seen = sandbox.page.evaluate("seen")
    assert {(number(slope) < 0, "lower" in sentence) for slope, sentence in seen} == {
        (True, True),
        (False, False),
    }
    expect(sandbox.page.locator("#legend")).to_contain_text("Influential")


def test_a_socket_carries_the_drag_and_closes_with_it(sandbox):
    drag = SlowDrag(sandbox)
    drag.move_until(lambda: len(drag.replies) > 3)
    drag.end_at(12, 4)
    (socket,) = drag.sockets
    if not socket.is_closed():
        socket.wait_for_event("close")


def test_a_socket_that_closes_without_answering_loses_nothing(new_page):
    page, unanswered = new_page(), []
    page.route_web_socket(
        "**/ui/frame", lambda socket: socket.on_message(lambda body: unanswered.append(socket))
    )
    sandbox = Sandbox(page).open()
    drag = SlowDrag(sandbox)
    drag.move_until(lambda: unanswered)
    with page.expect_request("**/ui/frame"):
        unanswered[0].close()
    expect(page.locator("#workspace")).to_have_attribute("data-current", "")
    drag.end_at(12, 4)
    assert len(unanswered) == 1


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_the_documented_proxy_passes_the_socket_on(new_page, tmp_path):
    with Server() as server, documented_proxy(tmp_path, server, server) as proxy:
        drag = SlowDrag(Sandbox(new_page(base_url=f"{proxy.url}stats/")).open())
        drag.move_until(lambda: drag.replies)
        drag.end_at(12, 4)
        drag.page.close()
