"""A dump as a file: JSON Lines between a header and a trailer that vouches for them.

The checksum covers each line without its ending, so it outlasts a trip through Windows.
"""

import gzip
import io
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, BinaryIO

from parlour.clock import rfc3339
from parlour_cli.console import Failure, progress

FORMAT = 1
_KIND = "parlour-dump"
_LONGEST_LINE = 16 * 2**20
_GZIP = b"\x1f\x8b"


def write(path: Path, lines: Iterable[dict[str, Any]], now: int) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    final = Path(os.path.realpath(path))
    try:
        with tempfile.TemporaryDirectory(prefix=".parlour-dump-", dir=final.parent) as scratch:
            draft = Path(scratch) / final.name
            draft.touch(0o600)
            with draft.open("wb") as file:
                if path.suffix.lower() == ".gz":
                    with gzip.open(file, "wb", compresslevel=6) as packed:
                        packed.writelines(_sealed(lines, now))
                else:
                    file.writelines(_sealed(lines, now))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(final)
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from error


def _sealed(lines: Iterable[dict[str, Any]], now: int) -> Iterator[bytes]:
    header = {"kind": _KIND, "format": FORMAT, "created": rfc3339(now)}
    digest, count = sha256(), -1
    for line in map(_encoded, chain([header], lines)):
        digest.update(line)
        count += 1
        yield line
    yield _encoded({"count": count, "sha256": digest.hexdigest()})


def _encoded(line: dict[str, Any]) -> bytes:
    return json.dumps(line, separators=(",", ":")).encode() + b"\n"


@contextmanager
def opened(path: Path) -> Iterator["Envelope"]:
    """The file stays open, so a new dump of the same name cannot slip in between two passes."""
    with ExitStack() as stack:
        if path.exists() and not path.is_file():
            raise Failure(f"Cannot load {path}: it is not a regular file.")
        try:
            file = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise Failure(f"Cannot load {path}: {error.strerror}.") from error
        yield Envelope(path, file)


class Envelope:
    """A file that has been read to its end and found whole."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._path = path
        self._file = file
        self.count, self.checksum = self._verify()

    def lines(self) -> Iterator[str]:
        return islice(self._read(), 1, self.count + 1)

    def refusal(self, cause: str) -> Failure:
        return Failure(f"Cannot load {self._path}: {cause}. Nothing was written.")

    def _verify(self) -> tuple[int, str]:
        lines = self._read()
        last = next(lines, "")
        self._check_header(_object(last))
        digest, count = sha256(), -1
        with progress("Checking the file", None) as advance:
            for line in lines:
                digest.update(last.encode() + b"\n")
                last, count = line, count + 1
                advance(1)
        trailer = _object(last)
        if "sha256" not in trailer:
            raise self.refusal("it is cut off, or has text after its end")
        if (trailer.get("count"), trailer["sha256"]) != (count, digest.hexdigest()):
            raise self.refusal("it was altered or damaged, and its checksum does not hold")
        return count, digest.hexdigest()

    def _check_header(self, header: dict[str, Any]) -> None:
        if header.get("kind") != _KIND:
            raise self.refusal("it does not start as a file from `parlour dump` does")
        # Any other value fails the checksum.
        if isinstance(found := header.get("format"), int) and found > FORMAT:
            raise self.refusal(
                f"it has format {found}, and this Parlour reads {FORMAT}. Upgrade to open it"
            )

    def _read(self) -> Iterator[str]:
        try:
            with self._text() as text:
                for line in iter(partial(text.readline, _LONGEST_LINE), ""):
                    if line := line.strip():
                        yield line
        except EOFError as error:
            raise self.refusal("it is cut off") from error
        except (gzip.BadGzipFile, zlib.error) as error:
            raise self.refusal(f"it is damaged ({error})") from error

    @contextmanager
    def _text(self) -> Iterator[IO[str]]:
        with ExitStack() as stack:
            source: Any = stack.enter_context(os.fdopen(os.dup(self._file.fileno()), "rb"))
            source.seek(0)
            if source.peek(2).startswith(_GZIP):
                source = stack.enter_context(gzip.open(source))
            encoding = json.detect_encoding(source.peek(4))
            yield stack.enter_context(io.TextIOWrapper(source, encoding, errors="replace"))


def _object(line: str) -> dict[str, Any]:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}
