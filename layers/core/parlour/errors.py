"""The errors a caller can be told about. Each API turns them into its own shape."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self, TypedDict, Unpack


class Facts(TypedDict, total=False):
    """What a `Coded` sentence may state. A name has one type wherever it is used."""

    least: int
    most: int
    count: int
    price: int
    line: int
    column: int
    lines: list[int]
    columns: list[int]
    name: str
    text: str
    language: str
    languages: list[str]


class Coded(str):
    """An English sentence with a stable code and its facts, for clients that say it their own way.

    It goes wherever a string does. `make generate` finds each one, and lists it for the clients.
    """

    __slots__ = ("code", "facts")
    code: str
    facts: Facts

    def __new__(cls, code: str, sentence: str, **facts: Unpack[Facts]) -> Self:
        coded = super().__new__(cls, sentence)
        coded.code, coded.facts = code, facts
        return coded

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return self.code, str(self)  # For `copy` and `pickle`.


def reworded(said: str, sentence: str) -> str:
    """Another sentence for the same cause."""
    return type(said)(said.code, sentence, **said.facts) if isinstance(said, Coded) else sentence


class Refused(Exception):
    """A request that cannot be granted. `code` is stable; `detail` says what to do."""

    def __init__(self, code: str, detail: str, **facts: str | int) -> None:
        """The client gets 409, unless `code` is one of Parlour's own, which keeps its status."""
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.facts = facts


class Fault(NamedTuple):
    """One thing wrong with an input, and the dotted path to it."""

    path: str
    message: str


class Invalid(Refused):
    """Input that is wrong in itself, so sending it again later will not help."""

    def __init__(self, path: str, message: str, *others: Fault) -> None:
        """The client gets 422. `path` names the field, and `message` says what it should be."""
        super().__init__("invalid_input", f"{path}: {message}" if path else message)
        self.faults = (Fault(path, message), *others)


def busy() -> Refused:
    return Refused("busy", "The server is busy. Send the request again.", retryAfter=1)


@contextmanager
def ignoring(*codes: str) -> Iterator[None]:
    """Like `contextlib.suppress`, for refusals with these codes."""
    try:
        yield
    except Refused as refusal:
        if refusal.code not in codes:
            raise
