"""Serves a built site on this machine as GitHub Pages would: compressed, and cached for a while."""

import gzip
import webbrowser
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

_COMPRESSED = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_TYPES = _COMPRESSED | {".png": "image/png"}


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    cache_control = "max-age=600"  # on Pages, for every file

    def __init__(self, folder: Path, prefix: str = "/", port: int = 0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder, self.prefix = folder, prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.sent: list[tuple[str, int]] = []  # each file, with its bytes on the wire
        self.asked: list[str] = []  # each path, with its query

    def handle_error(self, *_: object) -> None:
        """A browser that hangs up halfway is no news."""


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        path, root = unquote(urlsplit(self.path).path), self.server.folder.resolve()
        name = path.removeprefix(self.server.prefix) + "index.html" * path.endswith("/")
        file = (root / name).resolve()
        if not (path.startswith(self.server.prefix) and root in file.parents and file.is_file()):
            self.send_error(404)
            return
        compress = file.suffix in _COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", "")
        body = _gzipped(file, file.stat().st_mtime_ns) if compress else file.read_bytes()
        tag = f'"{zlib.crc32(body):x}"'
        unchanged = self.headers.get("If-None-Match") == tag
        self.server.sent.append((name, 0 if unchanged else len(body)))
        self.send_response(304 if unchanged else 200)
        self.send_header("Content-Type", _TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", self.server.cache_control)
        self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        if compress:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if not unchanged:
            self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Requests are not logged."""


@lru_cache(maxsize=512)
def _gzipped(file: Path, _modified: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


@contextmanager
def serving(folder: Path, prefix: str = "/") -> Iterator[Server]:
    """Serve in the background, on a free port."""
    with Server(folder, prefix) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def serve(folder: Path, port: int | None, *, open_browser: bool) -> None:
    try:
        server = Server(folder, port=8000 if port is None else port)
    except OSError as error:
        if port is not None:
            raise SystemExit(f"Cannot serve on port {port}: {error.strerror}.") from None
        server = Server(folder)
    server.cache_control = "no-cache"  # a developer wants the build just made
    with server:
        print(f"Serving {server.url} (Ctrl-C stops)", flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
