"""How few points would have to go to overturn the result."""

from dataclasses import dataclass, field

from ...explain.analysis import Analysis
from ...explain.equation import coefficient_texts
from ...explain.numbers import count, p_clause, typed
from ...stats.errors import UndefinedError, name_rows
from ...stats.inference import summarise
from ...stats.overturn import Overturn, Removal, overturn


@dataclass
class Finding:
    sentence: str
    rows: list[int] = field(default_factory=list)


def fragility(analysis: Analysis) -> list[Finding]:
    try:
        fit = analysis.require_line("The fragility search")
    except UndefinedError as reason:
        return [Finding(str(reason))]
    if fit.slope == 0:
        return [Finding("The slope is 0, so it has no sign to reverse and no significance to lose.")]
    found = overturn(fit)

    if found.sign:
        slope = coefficient_texts(found.sign.fit)[-1]
        sign = Finding(
            f"To reverse the slope's sign takes {_how_many(found.sign, fit.n)} the slope is {slope}.",
            found.sign.rows,
        )
    else:
        sign = Finding(_none(found, fit.n, "reverses the slope's sign"))

    alpha = typed(fit.problem.model.alpha)
    if found.significance:
        p = p_clause(summarise(found.significance.fit).coefficients[-1].p_value, fit.problem.model.alpha)
        doubt = Finding(
            f"To take away its significance at {alpha} takes {_how_many(found.significance, fit.n)} {p}.",
            found.significance.rows,
        )
    elif found.significant:
        doubt = Finding(_none(found, fit.n, "takes away its significance"))
    elif fit.exact:
        doubt = Finding(analysis.summary.undefined["p_value"])
    else:
        doubt = Finding(
            f"The slope is not significant at {alpha}, and this search never looks for a way to make it so."
        )
    pinned = analysis.problem.rows[analysis.influence.leverage == 1].tolist() if fit.df else []
    alone = [
        Finding(f"The whole slope rests on {name_rows([row])}: without it there is no line.", [row])
        for row in pinned
    ]
    return [*alone, sign, doubt]


def _how_many(removal: Removal, n: int) -> str:
    bound = "" if removal.exact else "at most "
    return f"{bound}{count(len(removal.rows))} of the {count(n)} points: without {name_rows(removal.rows)},"


def _none(found: Overturn, n: int, effect: str) -> str:
    if found.proved_up_to >= n - 2:
        return f"No removal of points {effect}."
    proved = f"No removal of up to {count(found.proved_up_to, 'point')} {effect}"
    if found.searched_up_to <= found.proved_up_to:
        return f"{proved}."
    return f"{proved}, and a search among up to {count(found.searched_up_to)} found none."
