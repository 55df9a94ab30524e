"""What `regression-sandbox publish` does."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ..learn import lesson_files
from ..stats.errors import InputError
from .bundle import StaticFiles, bundled
from .errors import PublishError
from .folder import check_archive, check_folder, write_archive, write_folder
from .runtime import prepared_runtime
from .scorm import scorm_files
from .website import site_files


@dataclass(frozen=True)
class Order:
    folder: Path
    archive: Path | None
    title: str
    own_lessons: Path | None
    lessons: list[str] | None  # None for all


def publish(order: Order, static: StaticFiles, say: Callable[[str], None]) -> None:
    check_folder(order.folder)
    if order.archive:
        check_archive(order.archive)
    lessons = chosen_lessons(order.own_lessons, order.lessons)
    runtime = prepared_runtime(say)
    with TemporaryDirectory() as work:
        say("Compiling the app, and writing its pages")
        bundle = bundled(runtime, lessons, static, Path(work))
        say("Packing the files")
        files = site_files(runtime, bundle, static.contents)
    files |= scorm_files(files.keys(), bundle.release, order.title, lessons)
    write_folder(order.folder, files)
    megabytes = sum(map(len, files.values())) / 1e6
    say(f"The site is in {order.folder} ({megabytes:.0f} MB). Put that folder on any web host.")
    if order.archive:
        write_archive(order.archive, files)
        say(f"The SCORM package is {order.archive}.")


def chosen_lessons(own_folder: Path | None, names: list[str] | None) -> dict[str, Path]:
    if own_folder and not own_folder.is_dir():
        raise PublishError(f"{own_folder} is not a folder of lessons.")
    known = lesson_files.paths_by_name(own_folder)
    if unknown := [name for name in names or [] if name not in known]:
        raise PublishError(f"There is no lesson called “{unknown[0]}”. The lessons are: {', '.join(known)}.")
    chosen = {name: known[name] for name in names or known}
    for path in chosen.values():
        try:
            lesson_files.load(path)
        except InputError as fault:
            raise PublishError(str(fault)) from None
    return chosen
