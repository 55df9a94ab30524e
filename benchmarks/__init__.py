"""Measurements. `python -m benchmarks` runs them; docs/speed.md gives the method and the results."""
