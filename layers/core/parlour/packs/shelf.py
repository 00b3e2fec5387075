"""What a `Dealer` gives out of the packs, for one match or for all the rounds of one room."""

from collections import defaultdict
from collections.abc import Iterator

from pydantic_core import to_json

from parlour.context import Context
from parlour.errors import Coded, Invalid
from parlour.games.setup import MOST_TAKEN, Entry, HintedDraw
from parlour.games.spelling.alphabets import ALPHABETS
from parlour.packs import walk
from parlour.packs.catalogue import PhraseRow
from parlour.packs.drawing import Source, open_source
from parlour.packs.playable import FEWEST_LETTERS
from parlour.packs.walk import Course
from parlour.players.player import Walk

# A match is one item of 400 KB, which also holds its state and its moves.
_MOST_BYTES = 200 * 1024


class TooFew(Invalid):
    def __init__(self, message: str) -> None:
        super().__init__("config.pack", message)


class Shelf:
    """It advances `walks` as it goes. With None, entries come in the order of their list."""

    def __init__(
        self, ctx: Context, walks: dict[str, Walk] | None, *, opened: Source | None = None
    ) -> None:
        self._ctx, self._walks = ctx, walks
        self.opened = {opened.header.name: opened} if opened else {}
        self._given: dict[str, set[int]] = defaultdict(set)
        self._read_ahead: dict[str, list[int]] = defaultdict(list)
        self._bytes_taken = 0

    @property
    def given(self) -> int:
        """How many entries have been drawn or taken."""
        return sum(map(len, self._given.values()))

    def open(self, name: str) -> Source:
        if name not in self.opened:
            self.opened[name] = open_source(self._ctx, name)
        return self.opened[name]

    def draw(self, pack: str, *, once: bool = False) -> HintedDraw:
        """When every phrase has been drawn they come again, unless each must come only `once`."""
        source = self.open(pack)
        course = Course(pack, source.header.generation, source.header.playable().phrase)
        if not once and len(self._given[pack]) == course.size:
            self._given[pack].clear()
        if not (rows := source.rows(self._next(course, 1))):
            alphabet = ALPHABETS[source.header.language].name
            need = (
                f"A phrase needs {FEWEST_LETTERS} letters or more, all of the {alphabet} alphabet"
            )
            raise TooFew(
                Coded(
                    "pack_has_no_phrases",
                    f"This game can play none of this pack's entries. {need}",
                    least=FEWEST_LETTERS,
                    language=source.header.language,
                )
            )
        return HintedDraw(
            phrase=rows[0].text,
            prices=source.prices,
            seconds=self._ctx.settings.phrase_seconds,
            hint=rows[0].hint,
            also=list(rows[0].also),
            language=source.header.language,
        )

    def take(self, pack: str, count: int, questions: bool, fewest: int) -> list[Entry]:
        source = self.open(pack)
        header = source.header
        size = header.playable().quiz if questions else header.size
        course = Course(f"{pack}#{'hinted' if questions else 'all'}", header.generation, size)
        rows = source.listed(self._next(course, count), hinted=questions)
        if questions:  # Until it is seeded again, a pack of an earlier release has no index.
            rows = [row for row in rows if row.hint]
        if len(rows) >= fewest:
            return self._weighed([_entry(source, row, synonyms=questions) for row in rows])
        if questions and not size:
            raise TooFew(
                Coded(
                    "pack_has_no_hints",
                    "This game asks an entry's hint, and this pack has no hints",
                )
            )
        raise TooFew(
            Coded(
                "pack_too_small",
                f"This pack has only {size} that this game can play, which is too few",
                count=size,
            )
        )

    def browse(self, pack: str) -> Iterator[Entry]:
        # Each pick is independent of all others, so a choice seen earlier tells a player nothing.
        source, ahead, seen = self.open(pack), self._read_ahead[pack], set[int]()
        while len(seen) < min(source.header.size, MOST_TAKEN):
            if not ahead:
                ahead += [self._ctx.below(source.header.size) for _ in range(MOST_TAKEN)]
                source.rows(ahead)
            if (index := ahead.pop()) not in seen:
                seen.add(index)
                yield _entry(source, source.rows([index])[0])

    def _weighed(self, entries: list[Entry]) -> list[Entry]:
        self._bytes_taken += len(to_json(entries))
        if self._bytes_taken > _MOST_BYTES:
            raise Invalid(
                "config",
                Coded(
                    "entries_too_large",
                    "That many entries of this pack are over 200 KB. Ask for fewer",
                ),
            )
        return entries

    def _next(self, course: Course, count: int) -> list[int]:
        """Up to `count` places that this shelf has not given out yet."""
        given, places = self._given[course.name], list[int]()
        while len(places) < count and len(given) < course.size:
            walks = self._walks
            place = len(given) if walks is None else walk.advance(self._ctx, course, walks)
            if place not in given:  # A walk may end, and start anew, within one match.
                given.add(place)
                places.append(place)
        return places


def _entry(source: Source, row: PhraseRow, *, synonyms: bool = False) -> Entry:
    return Entry(
        text=row.text,
        hint=row.hint,
        also=list(dict.fromkeys(row.also + row.synonyms if synonyms else row.also)),
        wrong=list(row.wrong),
        language=source.header.language,
    )
