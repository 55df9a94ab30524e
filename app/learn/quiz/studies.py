"""Made-up studies for questions that need names and units. All are observational."""

from dataclasses import dataclass

from ...explain.analysis import Analysis
from .question import analyse
from .seeded_random import SeededRandom


@dataclass(frozen=True)
class Study:
    case: str
    cases: str
    names: tuple[str, str]
    units: tuple[str, str]
    x_range: tuple[float, float]
    intercept: float
    slope: float
    scatter: float

    def sample(self, random: SeededRandom, noisiness: float = 1.0) -> Analysis:
        n = random.pick(range(12, 29))
        x = random.spread(*self.x_range, n)
        intercept, slope = self.intercept * random.between(0.95, 1.15), self.slope * random.between(0.8, 1.15)
        y = intercept + slope * x + noisiness * self.scatter * random.normal(n)
        return analyse(x, y, self.names, self.units)

    def introduce(self, analysis: Analysis) -> str:
        return (
            f"A survey of {analysis.fit.n} {self.cases} recorded {self.names[0]} (x) and {self.names[1]} (y)."
        )


# Links depend on this list and its order.
STUDIES = (
    Study("road", "roads", ("traffic", "rut depth"), ("million axles", "mm"), (1, 9), 4.5, 1.7, 1.3),
    Study("storm", "storms", ("rainfall", "peak flow"), ("mm", "m³/s"), (10, 45), 26, 2.4, 8),
    Study("house", "houses", ("outdoor temperature", "daily heating"), ("°C", "kWh"), (1, 14), 78, -3.6, 5),
    Study("battery", "batteries", ("energy cycled", "capacity"), ("MWh", "Ah"), (4, 36), 96, -0.6, 2.3),
    Study("truck", "trucks", ("payload", "fuel use"), ("t", "L/100 km"), (3, 24), 19, 0.65, 1.6),
    Study("well", "wells", ("depth", "nitrate"), ("m", "mg/L"), (8, 50), 42, -0.55, 2.8),
)
