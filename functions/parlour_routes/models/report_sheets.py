"""A room's report as a spreadsheet."""

from collections.abc import Callable, Iterator, Sequence

from parlour.clock import SECOND
from parlour.languages.messages import Message
from parlour.spreadsheets import as_csv, as_text, as_xlsx
from parlour_routes.models.room_reports import RoomReport

# A heading in a room's spreadsheet: the member's place in the class.
_RANK = Message("Rank")
_NAME = Message("Name")
# A heading: how many rounds the member solved.
_SOLVED = Message("Solved")
_SCORE = Message("Score")
_SECONDS = Message("Seconds")
_ROUND = Message("Round {number}")
_IN_SECONDS = Message("{heading} (seconds)")
# The round's right answer follows this.
_BEFORE_ANSWER = Message("{heading}:")
_ANSWER = Message("Answer in round {number}")
_TEAM = Message("Team")
_STATES = {
    # A cell in the spreadsheet: the member has not finished this round.
    "playing": Message("playing"),
    # A cell: the member has answered, and the result is not yet known.
    "answered": Message("answered"),
    # A cell: the member solved this round.
    "solved": Message("solved"),
    # A cell: the member did not solve this round.
    "missed": Message("missed"),
}

Text = Callable[[str, str], str]
"""Makes a cell of a player's text, and of our label to go before it."""


def report_as_csv(report: RoomReport, language: str) -> str:
    return as_csv(_rows(report, language, as_text))


def report_as_xlsx(report: RoomReport, language: str) -> bytes:
    return as_xlsx(_rows(report, language, lambda cell, label: label + cell))


def _rows(report: RoomReport, language: str, text: Text) -> Iterator[Sequence[object]]:
    """A round's cell is its score, its state if it has none, or empty if it was not played.

    Times are in whole seconds, because a decimal point is a date or a time in some countries.
    """
    per = SECOND if report.unit == "ms" else 1
    answered = [each.round for each in report.rounds if each.given]
    teams = any(member.team for member in report.members)
    states = {state: message.worded(language) for state, message in _STATES.items()}
    yield [
        *_headings(report, language, text),
        *(_ANSWER.worded(language, number=round_) for round_ in answered),
        *([_TEAM.worded(language)] if teams else []),
    ]
    for member in report.members:
        results, wins = member.results, [result for result in member.results if result.solved]
        score, seconds = sum(w.score or 0 for w in wins), sum(w.seconds or 0 for w in wins)
        cells = {
            r.round: states[r.state] if r.score is None else round(r.score / per) for r in results
        }
        given = {r.round: text(r.given, "") for r in results if r.given}
        yield [
            *(member.rank, text(member.name, ""), len(wins), round(score / per), round(seconds)),
            *(cells.get(each.round) for each in report.rounds),
            *map(given.get, answered),
            *([member.team] if teams else []),
        ]


def _headings(report: RoomReport, language: str, text: Text) -> Iterator[str]:
    """Those of the totals and of the rounds."""

    def with_unit(heading: str) -> str:
        return _IN_SECONDS.worded(language, heading=heading) if report.unit == "ms" else heading

    yield from (message.worded(language) for message in (_RANK, _NAME, _SOLVED))
    yield from (with_unit(_SCORE.worded(language)), _SECONDS.worded(language))
    for each in report.rounds:
        heading = with_unit(_ROUND.worded(language, number=each.round))
        label = _BEFORE_ANSWER.worded(language, heading=heading) + " "
        yield text(each.answer, label) if each.answer else heading
