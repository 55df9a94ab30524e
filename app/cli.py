"""The regression-sandbox command."""

import argparse
import os
import sys
import threading
import time
import webbrowser
from pathlib import Path

from .serving.lan import room_urls, terminal_code
from .serving.ports import EVERY_ADDRESS, LOOPBACK, check_free, is_listening, local_address
from .serving.server import serve

# Each worker holds about 100 MB, and two serve a lecture hall.
MOST_DEFAULT_WORKERS = 8


def main() -> None:
    options = parser().parse_args()
    if options.command == "publish":
        _publish(options)
    elif options.command == "questions":
        _write_questions(options)
    else:
        _serve(options)


def _publish(options: argparse.Namespace) -> None:
    # Imported here, so that serving does not load the app twice.
    from .publish.bundle import StaticFiles
    from .publish.command import Order, publish
    from .publish.errors import PublishError
    from .web import assets

    scripts = [name for name in assets.files() if name.endswith(".js") and name != assets.PLOTLY]
    static = StaticFiles(
        contents={name: assets.content(name) for name in sorted(assets.files())},
        imports={name: assets.imports_of(name) for name in scripts},
    )
    order = Order(options.folder, options.zip, options.title, options.own_lessons, options.lessons)
    try:
        publish(order, static, say=lambda message: print(message, flush=True))
    except (PublishError, OSError) as error:
        sys.exit(str(error))


def _write_questions(options: argparse.Namespace) -> None:
    # Imported here for the same reason.
    from .homework import command
    from .stats.errors import InputError, UndefinedError

    try:
        order = command.order_from(options)
        print(command.write_questions(order, options.format, options.out))
    except (InputError, UndefinedError, OSError) as error:
        sys.exit(str(error))


def _serve(options: argparse.Namespace) -> None:
    host = EVERY_ADDRESS if options.lan else options.host
    _check_port_is_free(host, options.port)
    room = _choose_room(options.port) if options.lan else []
    if not options.rooms:
        os.environ["SANDBOX_ROOMS"] = "off"
    announcer = threading.Thread(
        target=_announce, args=(host, options.port, room, options.browser), daemon=True
    )
    serve(host, options.port, options.workers, announcer.start)


def parser() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(prog="regression-sandbox", description="Serve Regression Sandbox.")
    options.add_argument(
        "--port", type=_port, default=os.environ.get("PORT", "8000"), help="default: $PORT, or 8000"
    )
    options.add_argument("--no-browser", dest="browser", action="store_false", help="do not open the browser")
    reach = options.add_mutually_exclusive_group()
    reach.add_argument(
        "--lan", action="store_true", help="serve the room, and print its address as a QR code"
    )
    reach.add_argument(
        "--host", default=LOOPBACK, help="the IPv4 address to listen on (default: %(default)s)"
    )
    options.add_argument(
        "--no-rooms", dest="rooms", action="store_false", help="turn off Ask the room, so nothing is stored"
    )
    workers = min(os.cpu_count() or 1, MOST_DEFAULT_WORKERS)
    options.add_argument("--workers", type=int, default=workers, help="processes (default: %(default)s)")
    commands = options.add_subparsers(dest="command", title="instead of serving")
    _add_publish_options(commands.add_parser("publish", help="write the app as a plain website"))
    _add_questions_options(
        commands.add_parser("questions", help="write homework for Canvas, Moodle or paper")
    )
    return options


def _add_publish_options(options: argparse.ArgumentParser) -> None:
    options.description = (
        "Write the app as a website that needs no server. Zipped, it is a SCORM 1.2 package."
    )
    options.add_argument("folder", type=Path, help="a new folder, or one that this command wrote before")
    options.add_argument("--zip", type=Path, metavar="FILE", help="also write the SCORM package")
    options.add_argument("--title", default="Regression Sandbox", help="the package's name in a course")
    options.add_argument(
        "--lessons",
        type=_names,
        metavar="A,B",
        help="the lessons to include, in order (default: all)",
    )
    options.add_argument(
        "--own-lessons",
        type=lambda folder: Path(folder).expanduser(),
        default=os.environ.get("SANDBOX_LESSONS") or None,
        metavar="FOLDER",
        help="a folder of your own lessons (default: $SANDBOX_LESSONS)",
    )


def _add_questions_options(options: argparse.ArgumentParser) -> None:
    options.description = "Write homework in many versions. The same seed gives the same file."
    options.add_argument(
        "--format",
        required=True,
        choices=["canvas", "moodle", "print", "papers", "key"],
        help="a QTI zip, Moodle XML, or HTML to print: `print` holds both the papers and the key",
    )
    options.add_argument("--out", required=True, type=Path, metavar="FILE", help="the file to write")
    options.add_argument("--versions", type=int, metavar="N", help="of each question (default: 10)")
    options.add_argument("--seed", type=int, metavar="S", help="default: a new one, which is printed")
    options.add_argument("--topics", type=_names, metavar="A,B", help="the questions to ask (default: all)")
    options.add_argument("--scene", type=Path, metavar="FILE", help="ask about data like this scene file's")
    options.add_argument("--title", default="", help="the heading, and the quiz's name in a course")


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a whole number from 1 to 65535")
    return int(text)


def _choose_room(port: int) -> list[str]:
    """The addresses to announce. The workers read the first from the environment."""
    if chosen := os.environ.get("SANDBOX_ROOM_URL"):
        return [chosen]
    if not (found := room_urls(port)):
        sys.exit("This computer is on no network, so there is no room to serve. Connect, or leave out --lan.")
    os.environ["SANDBOX_ROOM_URL"] = found[0]
    return found


def _check_port_is_free(host: str, port: int) -> None:
    try:
        check_free(host, port)
    except OSError as error:
        sys.exit(
            f"Cannot listen on {host}, port {port}: {error.strerror}.\n"
            f"If the port is in use, stop the other program or pick another: --port {port % 65535 + 1}"
        )


def _announce(host: str, port: int, room: list[str], open_browser: bool) -> None:
    """Waits for a worker to listen, so that the browser never opens on an error."""
    while not is_listening(host, port):
        time.sleep(0.05)
    address = f"http://{local_address(host)}:{port}/"
    print(f"Regression Sandbox is at {address}  (Ctrl+C stops it)")
    if room:
        print(f"Anyone on this network can open {' or '.join(room)}")
        # A log file on Windows has no block characters.
        print(terminal_code(room[0]).encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
    sys.stdout.flush()
    if open_browser:
        webbrowser.open(address)


if __name__ == "__main__":
    main()
