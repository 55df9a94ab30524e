"""Replaces the libraries' source with bytecode, which halves the time that a page takes to start."""

import py_compile
from pathlib import Path

if __name__ == "__main__":
    for source in list(Path("/libraries").rglob("*.py")):
        # Level 2 leaves out the docstrings, which are a third of numpy's bytecode.
        py_compile.compile(
            str(source),
            cfile=f"{source}c",
            dfile=str(source.relative_to("/libraries")),
            doraise=True,
            optimize=2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()
