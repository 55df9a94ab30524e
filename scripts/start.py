"""Sets up and runs the app from a checkout. Arguments go to the regression-sandbox command."""

import sys

from .environment import prepare, run

if __name__ == "__main__":
    prepare("requirements.txt")
    sys.exit(run("-m", "app.cli", *sys.argv[1:]))
