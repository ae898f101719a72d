"""Runs a visitor's program in PyScript's worker, and sends the page what it prints."""

import io
import linecache
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

from polyscript import xworker  # type: ignore[import-not-found]
from pyscript import sync  # type: ignore[import-not-found]

NAME = "your program"
MOST_PRINTED = 100_000  # a loop that prints for ever must not freeze the page


class Page(io.TextIOBase):
    room = MOST_PRINTED

    def write(self, text: str) -> int:
        if self.room > 0:
            cut = "\n[The rest is not shown.]\n" * (len(text) >= self.room)
            xworker.postMessage(text[: self.room] + cut)
        self.room -= len(text)
        return len(text)


def run(code: str) -> None:
    linecache.cache[NAME] = (len(code), None, code.splitlines(keepends=True), NAME)
    with redirect_stdout(Page()), redirect_stderr(Page()):
        try:
            exec(compile(code, NAME, "exec"), {"__name__": "__main__"})
        except BaseException as error:
            trace = error.__traceback__ and error.__traceback__.tb_next
            traceback.print_exception(error.with_traceback(trace))


sys.path.insert(0, "/lib/pinochle.zip")
sync.run = run
