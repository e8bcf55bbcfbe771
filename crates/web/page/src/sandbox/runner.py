"""Runs a player's script as `python solver.py input.txt < input.txt` would, again and again."""

import _functools
import builtins
import fileinput
import functools
import importlib
import io
import linecache
import os
import sys
import tempfile
import traceback
import types
from collections.abc import Callable
from typing import IO, Any

SCRIPT = "solver.py"
INPUT = "input.txt"
real_open = io.open

# A call through C takes so much of a browser's stack that a function under `@cache` could go only
# a few hundred deep. Without its C version, `functools` has one in Python, which takes none.
del _functools._lru_cache_wrapper
importlib.reload(functools)


class Printer(io.RawIOBase):
    def __init__(self, show: Callable[[str], None]) -> None:
        self.show = show

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.show(bytes(data).decode(errors="replace"))
        return len(data)


def stream_to(show: Callable[[str], None]) -> IO[str]:
    return io.TextIOWrapper(io.BufferedWriter(Printer(show)), encoding="utf-8", line_buffering=True)


def opener(input_path: str) -> Callable[..., IO[Any]]:
    """An `open` for which standard input, and every file that is not there, is the input."""

    def open_any(file: Any, mode: str = "r", *more: Any, **options: Any) -> IO[Any]:
        is_missing = not isinstance(file, int) and not os.path.isfile(file)
        if "r" in mode and (file == 0 or is_missing):
            file = input_path
            options.pop("closefd", None)
        return real_open(file, mode, *more, **options)

    return open_any


def describe(error: BaseException) -> str:
    """The traceback, with only the script's own lines."""
    frames = [it for it in traceback.extract_tb(error.__traceback__) if it.filename == SCRIPT]
    cause = traceback.format_exception_only(error)
    if isinstance(error, ModuleNotFoundError):
        cause = [f"There is no module `{error.name}` here: the page has only the standard library"]
    return "".join(traceback.format_list(frames[-8:]) + cause).rstrip()


def run(code: str, text: str, show: Callable[[str], None]) -> str | None:
    """Gives why the script failed, if it did."""
    home, depth, own_main = os.getcwd(), sys.getrecursionlimit(), sys.modules["__main__"]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        with real_open(INPUT, "w", encoding="utf-8") as file:
            file.write(text)
        stdin = sys.stdin = real_open(INPUT, encoding="utf-8")
        stdout = sys.stdout = stream_to(show)
        sys.stderr = stream_to(lambda _: None)
        sys.argv = [SCRIPT, INPUT]
        builtins.open = io.open = opener(os.path.abspath(INPUT))
        linecache.cache[SCRIPT] = (len(code), None, code.splitlines(keepends=True), SCRIPT)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = os.path.abspath(SCRIPT)
        try:
            exec(compile(code, SCRIPT, "exec"), main.__dict__)
        except SystemExit as stop:
            return f"The script ended with {stop.code!r}" if stop.code else None
        except BaseException as error:
            return describe(error)
        finally:
            if not stdout.closed:
                stdout.flush()
            fileinput.close()
            stdin.close()
            builtins.open = io.open = real_open
            sys.modules["__main__"] = own_main
            sys.setrecursionlimit(depth)
            os.chdir(home)
    return None
