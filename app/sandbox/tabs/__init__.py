"""The tabs. Each name in the scene's `TabName` has a module here, with its `TAB`, and a template of that name."""

from importlib import import_module
from typing import get_args

from ...explain.analysis import Analysis
from ...explain.markup import render
from ...scene.exercise import require_shown
from ...scene.schema import TabName
from ...scene.validate import check_in_use
from ...stats.errors import InputError, UndefinedError
from .tab import Tab, TabRequest

TABS: dict[str, Tab] = {name: import_module(f".{name}", __name__).TAB for name in get_args(TabName)}


def tab_markup(name: str, asked: TabRequest) -> str:
    content = TABS[name].content if name in TABS else None
    if not content:
        raise InputError("There is no such tab.")
    analysis, guess = Analysis(check_in_use(asked.scene)), asked.scene.guess
    try:
        require_shown(asked.scene, "This tab", "tabs")
        if guess and not guess.revealed and analysis.straight:
            raise UndefinedError("The fit is hidden while you try to beat it. Press Reveal to see this tab.")
        return render(f"sandbox/tabs/{name}.html", it=content(analysis, asked))
    except (UndefinedError, InputError) as reason:
        return render("sandbox/tabs/reason.html", reason=reason)
