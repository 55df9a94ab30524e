"""What a script must do to reproduce a scene's results. templates/export has the Python and the R around it."""

import numpy as np

from ..explain.analysis import Analysis
from ..explain.equation import equation
from ..explain.markup import render
from ..explain.query import asked_cells, positions
from ..scene.made_up import NEEDS_REAL_POINTS
from ..stats.errors import InputError, name_rows
from ..stats.fit import Fit
from ..stats.inference import no_scatter_reason, no_test_reason
from ..stats.prediction import bar_or_weight_at, no_new_point_reason, predict, reciprocal_side
from .column_text import changes_sentence
from .languages import LANGUAGES, Language, comment
from .script_data import ScriptData
from .script_f_tests import SimplerModel, has_lack_of_fit, simpler_models
from .script_hypothesis import ScriptTest, script_test
from .script_terms import ScriptTerms
from .script_weights import ScriptWeights, script_weights


def script_text(analysis: Analysis, language: str) -> str:
    return render(LANGUAGES[language].template, it=Script(analysis, LANGUAGES[language]))


class Script:
    """Without a fit, it has the data and the reason."""

    def __init__(self, analysis: Analysis, language: Language) -> None:
        scene = analysis.scene
        self.analysis, self.model, self.data = analysis, scene.model, ScriptData(scene, language)
        about = [scene.title, scene.source and f"Source: {scene.source}", changes_sentence(scene)]
        self.about = [comment(text) for text in about if text.strip()]
        self.reason = analysis.reason and comment(f"There is no fit to reproduce. {analysis.reason}")
        self.terms: ScriptTerms | None = None
        self.weights: ScriptWeights | None = None
        self.hypothesis: ScriptTest | None = None
        self.simpler_models: list[SimplerModel] = []
        self.has_lack_of_fit = False
        if not analysis.reason:
            self._plan_model(analysis.fit)
            self._plan_results(analysis.fit)
            self._plan_prediction(analysis.fit)

    def _plan_model(self, fit: Fit) -> None:
        analysis, new_weight = self.analysis, 1.0
        self.terms = ScriptTerms(analysis, self.data)
        if weighting := analysis.scene.weighting:
            new_weight = bar_or_weight_at(fit, positions(analysis, asked_cells(analysis)))
            column = self.data.name_of[weighting.column]
            self.weights = script_weights(fit.problem, self.data, column, self.terms.response, new_weight)
        reason = no_new_point_reason(fit, new_weight)
        self.no_new_point = reason and comment(reason)
        self.simpler_models = simpler_models(analysis, self.terms)
        self.has_lack_of_fit = has_lack_of_fit(analysis)

    def _plan_results(self, fit: Fit) -> None:
        hidden = self.analysis.scene.hides("numbers")
        self.equation = comment("The fit" if hidden else f"The sandbox shows {equation(fit)}")
        reason = no_test_reason(fit)
        self.no_tests = reason and comment(f"There are no tests or intervals. {reason}")
        self.has_scatter = not no_scatter_reason(fit)
        self.hypothesis = None if self.no_tests else script_test(self.analysis)
        self.withheld = comment(NEEDS_REAL_POINTS) if self.analysis.scene.made_from else ""
        lacking = (
            []
            if fit.exact or self.withheld
            else np.isnan(self.analysis.influence.studentized).nonzero()[0].tolist()
        )
        self.undefined = lacking and comment(
            f"The sandbox leaves some of these undefined in {name_rows(fit.problem.rows[lacking].tolist())}, "
            f"and a huge or odd number there is rounding error. {self.analysis.influence.reason(lacking[0])}"
        )

    def _plan_prediction(self, fit: Fit) -> None:
        scene, cells = self.analysis.scene, asked_cells(self.analysis)
        at = positions(self.analysis, cells)
        self.no_prediction = ""
        try:
            predict(fit, at)
        except InputError as reason:
            self.no_prediction = comment(str(reason))
            return
        asked = dict(zip(scene.x, cells, strict=True))
        self.new = {
            self.data.name_of[i]: self.data.written_values(scene.columns[i], [cell])
            for i, cell in asked.items()
        }
        self.positive = bool(
            np.all(reciprocal_side(fit.low, fit.high, fit.at(fit.problem.to_fitted_scale(at))) > 0)
        )
