"""The sandbox in plain JavaScript, computed in the page itself, as PhET and Desmos do."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .common import DRAG_JS, PORT, points

PAGE = f"""<!doctype html><meta charset="utf-8">
<canvas id="stage" width="700" height="420"></canvas><canvas id="residuals" width="700" height="140"></canvas>
<p id="readout"></p>
<script>
const POINTS = {json.dumps([values.tolist() for values in points()])};
{Path(__file__).with_suffix(".js").read_text(encoding="utf-8")}
{DRAG_JS}
</script>"""


class Page(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(PAGE.encode())

    def log_message(self, *_: object) -> None:
        """A log of requests would be printed among the tables."""


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", PORT), Page).serve_forever()
