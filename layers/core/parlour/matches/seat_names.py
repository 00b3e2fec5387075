"""The names on a match's seats. No two of them look alike."""

from collections.abc import Iterator
from itertools import count

from parlour.matches.match import Label, Match
from parlour.players.characters import bare
from parlour.players.player import Player

CLASSIC_API = Label[str]("origin")
"""The API that started the match. Some of them show only their own matches."""


def name_in(match: Match, player: Player) -> str:
    """A classic API knows an account only by its username."""
    return player.username if CLASSIC_API.of(match) else player.name


def with_numbers(name: str) -> Iterator[str]:
    """`Sam`, `Sam 2`, `Sam 3` and so on."""
    return (f"{name} {number}" if number > 1 else name for number in count(1))


def name_seat(match: Match, index: int, name: str) -> None:
    """Add a number if another seat has this name. A nickname is an id, so it never changes."""
    seat = match.seat(index)
    others = {bare(other.name).casefold() for _, other in match.taken() if other is not seat}
    free = (choice for choice in with_numbers(name) if bare(choice).casefold() not in others)
    seat.name = name if seat.kind == "nickname" or not name else next(free)


def copy_name(match: Match, index: int, player: Player) -> None:
    """The seat of a banned player has no name."""
    match.seat(index).kind = player.kind
    name_seat(match, index, "" if player.banned else name_in(match, player))


def refresh_seat(match: Match, index: int, player: Player) -> None:
    """Update a seat after its guest signed up or was renamed. A number in its name stays."""
    seat = match.seat(index)
    seat.kind, (unnumbered, _, number) = player.kind, seat.name.rpartition(" ")
    name = name_in(match, player)
    numbered = len(match.seats) > 1 and unnumbered == name and number.isdigit()
    if seat.name != name and not numbered:
        name_seat(match, index, name)
