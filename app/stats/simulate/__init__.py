"""Seeded experiments that fit thousands of samples at once. docs/simulate.md defines each."""
