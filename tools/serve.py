"""A static server with no special headers, for this machine alone unless it is told otherwise."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .common import BuildError

LOOPBACK = "127.0.0.1"


class QuietHandler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {".js": "text/javascript", ".svg": "image/svg+xml", ".webp": "image/webp"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page was closed while it was loading
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def server_for(
    folder: Path, port: int = 0, handler: type[QuietHandler] = QuietHandler, host: str = LOOPBACK
) -> ThreadingHTTPServer:
    return ThreadingHTTPServer((host, port), partial(handler, directory=str(folder)))


def home_address() -> str:
    """This machine's, on its own network. Choosing a route sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # an address that is kept for examples
        except OSError:
            raise BuildError("--lan needs this computer to be on a network.") from None
        return str(probe.getsockname()[0])


@contextmanager
def serving(folder: Path, handler: type[QuietHandler] = QuietHandler) -> Iterator[str]:
    """Serves in the background, and gives the address."""
    with server_for(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
