"""Writes a site to disk. It replaces only files that it wrote itself."""

import json
import zipfile
from contextlib import suppress
from pathlib import Path

from .errors import PublishError

RECORD = "published-files.json"


def check_folder(folder: Path) -> None:
    if folder.exists() and not (folder / RECORD).is_file() and (folder.is_file() or any(folder.iterdir())):
        raise PublishError(f"{folder} exists, and was not made by this command. Name a new or empty folder.")


def check_archive(path: Path) -> None:
    if not path.exists():
        return
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if RECORD in archive.namelist():
            return
    raise PublishError(f"{path} exists, and was not made by this command. Choose another name.")


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Files that the user added, such as .git or CNAME, stay."""
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / RECORD
    earlier = set(json.loads(record.read_bytes())) if record.exists() else set()
    # If the writing is interrupted, the next run still knows every file as its own.
    record.write_text(json.dumps(sorted(earlier | files.keys())), encoding="utf-8")
    # The pages come after the files that they name, in case the folder is being served.
    for name in sorted(files, key=lambda name: "/" not in name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    outdated = earlier - files.keys()
    outdated |= {parent.as_posix() for name in outdated for parent in Path(name).parents}
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.relative_to(folder).as_posix() not in outdated:
            continue
        if path.is_file():
            path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()
    record.write_text(json.dumps(sorted(files)), encoding="utf-8")


def write_archive(path: Path, files: dict[str, bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        archive.writestr(RECORD, json.dumps(sorted(files)))
