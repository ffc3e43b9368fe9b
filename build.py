#!/usr/bin/env python3
"""Set up, build, serve, test or benchmark Two Stars. Each command installs what it needs."""

import argparse
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this is the message for an older Python)
    sys.exit("Two Stars needs Python 3.11 or later.")

from tools import environment


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("build", help="write the site to dist/ (the default)")
    serve = commands.add_parser("serve", help="build the site, serve it and open it")
    serve.add_argument("--port", type=int, help="default: 8000, or any free one")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    commands.add_parser("test", help="run every check; or only a puzzle's, or pytest's arguments")
    commands.add_parser("bench", help="measure speed, size and memory", add_help=False)
    arguments, rest = parser.parse_known_args()
    if rest and arguments.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    environment.enter(Path(__file__))
    from tools import checks, server, site

    if arguments.command == "test":
        return checks.run(rest)
    site.build(environment.DIST)
    if arguments.command == "serve":
        server.serve(environment.DIST, arguments.port, open_browser=not arguments.no_open)
    if arguments.command == "bench":
        from tools import bench

        bench.main(rest)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed with status {error.returncode}: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)
