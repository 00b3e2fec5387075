"""Everything that the command prints. Users' text reaches the terminal as text, never as codes."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Control codes but for tab and newline, text direction overrides, and lone surrogates.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LOG_EVERY = 10_000


class Failure(Exception):
    """Ends the command with this one line on stderr, and exit status 1."""


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def say(text: str = "", *, flush: bool = False) -> None:
    print(printable(text), flush=flush)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


@contextmanager
def progress(description: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yields `advance(n)`. A terminal gets a bar on stderr; a log gets a line now and then."""
    # Imported here, so that a command with no long work starts without them.
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(escape(printable(description)), total=total)
        done = 0

        def advance(count: int) -> None:
            nonlocal done
            bar.advance(task, count)
            if not console.is_terminal and (done + count) // _LOG_EVERY > done // _LOG_EVERY:
                warn(f"{description}: {done + count:,}" + (f" of {total:,}" if total else ""))
            done += count

        yield advance
