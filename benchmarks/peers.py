"""The same sandbox on Bokeh, Dash and Shiny, run as they are from an environment of their own."""

from pathlib import Path

from scripts.environment import FOLDER, prepare, python_in
from scripts.harness import Server

NAMES = ("bokeh", "dash", "shiny")
_ENVIRONMENT = FOLDER / "peers"


class Peers:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def server(self, name: str, points: int) -> Server:
        prepare("benchmarks/requirements-peers.txt", folder=_ENVIRONMENT)
        script = self.folder / f"{name}_peer.py"
        return Server(str(python_in(_ENVIRONMENT)), str(script), N=str(points), PYTHONDONTWRITEBYTECODE="1")
