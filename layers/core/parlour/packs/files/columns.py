"""Which column holds the phrases, and which their hints."""

import re
from collections.abc import Sequence
from statistics import mean

from parlour.packs.files.cells import clean, fits
from parlour.packs.files.entries import MOST_COLUMNS, Options, Row, Unreadable, listed
from parlour.packs.files.header import is_number
from parlour.packs.files.headings import hint_rank, is_aside, is_heading

_WORD = re.compile(r"[^\W\d_]{2}")
# Ids, dates, addresses and flags have letters too.
_CODE = re.compile(r"\S*[\d_@]\S*|https?:\S+|true|false|\d+ \w{3,9} \d{4}", re.IGNORECASE)


class Columns:
    """The top of a table, column by column. Columns count from 0 here."""

    def __init__(self, header: Row | None, sample: Sequence[Row], options: Options) -> None:
        rows = [header, *sample] if header else sample
        width = min(max(len(row.cells) for row in rows), MOST_COLUMNS)
        self.names = [clean(header.cell(n)[:100]) if header else "" for n in range(width)]
        self.cells = [
            [cell for row in sample if (cell := row.cell(n).strip()[:1000])] for n in range(width)
        ]
        self.wordy = [n for n in range(width) if _is_wordy(self.cells[n])]
        self._options = options

    def of_phrases(self, cards: bool) -> int:
        if self._options.column:
            return self._chosen(self._options.column, "column")
        every = range(len(self.names))
        if named := [n for n in every if is_heading(self.names[n])]:
            return self._only(named)
        free = [
            n for n in every if hint_rank(self.names[n]) is None and not is_aside(self.names[n])
        ]
        wordy = [n for n in free if n in self.wordy] or self.wordy
        if not wordy:  # Then the column whose faults are most worth naming.
            return max(every, key=lambda n: sum(map(str.isalpha, "".join(self.cells[n]))))
        if cards and not any(self.names) and len(wordy) <= 2:
            return wordy[0]
        return self._by_content(wordy)

    def of_hints(self, phrases: int, cards: bool) -> int | None:
        if self._options.no_hints:
            return None
        if self._options.hint_column:
            hints = self._chosen(self._options.hint_column, "hint_column")
            if hints == phrases:
                message = f"column {hints + 1} cannot hold both the phrases and the hints."
                raise Unreadable(message, "hint_column")
            return hints
        if any(self.names):
            return self._named_hints(phrases)
        if cards and phrases == 0 and len(self.names) <= 2:
            return 1
        others = [n for n in self.wordy if n != phrases]
        return others[0] if len(others) == 1 else None

    def _named_hints(self, phrases: int) -> int | None:
        ranks = {
            n: (not self.cells[n], rank)
            for n, name in enumerate(self.names)
            if n != phrases and (rank := hint_rank(name)) is not None
        }
        best = [n for n in ranks if ranks[n] == min(ranks.values())]
        if len(best) > 1 and not self._options.rule.classic:
            raise self._question(best, "hints", "hint_column")
        return best[0] if best else None

    def _by_content(self, wordy: list[int]) -> int:
        # Categories and levels repeat, and phrases do not.
        varied = [n for n in wordy if 3 * len(set(self.cells[n])) > 2 * len(self.cells[n])] or wordy
        first = varied[0]
        if self._options.rule.classic:
            best = self._only(wordy)
            # Short idioms, and then meanings that happen to be the right length.
            if first < best and len(self.cells[first]) > 1 and self._mean_words(first) >= 3:
                raise self._question([first, best], "phrases", "column")
            return best
        if len(varied) == 2 and self._mean_words(varied[1]) >= self._mean_words(first) + 1:
            return first
        return self._only(varied, by_rule=False)

    def _only(self, columns: list[int], *, by_rule: bool = True) -> int:
        rule = self._options.rule
        scores = {
            n: sum(not by_rule or fits(cell, rule) for cell in self.cells[n]) for n in columns
        }
        best = max(columns, key=lambda n: (scores[n], sum(map(len, self.cells[n]))))
        rivals = [n for n in columns if 2 * scores[n] > scores[best]]
        if len(rivals) > 1:
            raise self._question(rivals, "phrases", "column")
        return best

    def _chosen(self, choice: str, option: str) -> int:
        if is_number(choice):
            if not 1 <= int(choice) <= len(self.names):
                raise Unreadable(f"it has no column {choice}.", option)
            return int(choice) - 1
        names = [name.casefold() for name in self.names]
        if choice.strip().casefold() not in names:
            known = listed([name for name in self.names if name])
            raise Unreadable(f"it has no column named {choice!r}, only {known}.", option)
        return names.index(choice.strip().casefold())

    def _mean_words(self, column: int) -> float:
        return mean(len(cell.split()) for cell in self.cells[column])

    def _question(self, columns: list[int], what: str, option: str) -> Unreadable:
        tops = [self.names[n] or next(iter(self.cells[n]), "") for n in columns]
        return Unreadable(
            f"columns {listed([n + 1 for n in columns])} could each hold the {what}: "
            f"{listed(tops)}. Choose one with {self._options.spell(option)}.",
            option,
        )


def _is_wordy(cells: Sequence[str]) -> bool:
    words = sum(bool(_WORD.search(cell)) and not _is_code(cell) for cell in cells)
    return words > 0 and 2 * words >= len(cells)


def _is_code(cell: str) -> bool:
    return bool(_CODE.fullmatch(cell[:100]))
