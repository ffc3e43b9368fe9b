"""The `twostars` command's entry. It ends every failure of its surroundings with one line."""

import io
import os
import sys

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    try:
        _prepare_streams()
        from twostars.cli import commands  # here, so that a Ctrl-C while it loads is caught

        try:
            return commands.run(argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _give_up(INTERRUPTED, "Stopped.\n")
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        return _give_up(1, "")
    except OSError as error:
        return _give_up(1, f"twostars: {error.strerror or error}.\n")


def _prepare_streams() -> None:
    """Python gives None for a stream that was closed when it started."""
    sys.stderr = sys.stderr or io.StringIO()
    if not sys.stdout:
        sys.stdout = io.StringIO()
        raise OSError("Standard output is closed")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _give_up(status: int, complaint: str) -> int:
    for stream, text in ((sys.stdout, ""), (sys.stderr, complaint)):
        try:
            print(text, end="", file=stream, flush=True)
        except OSError:  # Python would try again as it exits, and print that failure
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
