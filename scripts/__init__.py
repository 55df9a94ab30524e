"""Tools for working on the project. Run one as `python -m scripts.<name>`."""
