"""Starts the peers, from an environment of their own that is made on first use."""

from scripts.environment import FOLDER, prepare, python_in
from scripts.harness import Server

TITLES = {"browser": "Plain JavaScript", "bokeh": "Bokeh", "dash": "Dash", "shiny": "Shiny"}
_ENVIRONMENT = FOLDER / "peers"


def peer_server(name: str, points: int) -> Server:
    prepare("benchmarks/requirements-peers.txt", folder=_ENVIRONMENT)
    return Server(str(python_in(_ENVIRONMENT)), "-m", f"benchmarks.peers.{name}_peer", N=str(points))
