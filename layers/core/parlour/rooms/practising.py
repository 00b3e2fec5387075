"""A new pack of the host's own, made from the rounds that members missed."""

from collections.abc import Sequence

from parlour.context import Context
from parlour.errors import Coded, Invalid, Refused
from parlour.packs import own_packs
from parlour.packs.own_packs import OwnPack
from parlour.packs.playable import Entry
from parlour.players.caller import Caller
from parlour.rooms.answers import played_by, solved_by, tally
from parlour.rooms.loading import members_of, visit_as_host
from parlour.rooms.puzzles import questions_of, stored_rounds
from parlour.rooms.room import Member, Room

_ENOUGH_FOR_CHOICES = 4


def practise(
    ctx: Context, caller: Caller, room_id: str, title: str | None, key: str | None
) -> OwnPack:
    """From somebody else's pack it takes only what the report shows."""
    room = ctx.retry(lambda: visit_as_host(ctx, caller, room_id)).room
    if (language := room.language or _drawn_language(ctx, room)) is None:
        raise Invalid(
            "",
            Coded(
                "no_list_to_practise",
                "This room's game uses no pack, so there is no list to practise",
            ),
        )
    members, now = ctx.retry(lambda: members_of(ctx, room.id)), ctx.clock.now()
    if not (missed := _missed(room, members, now)):
        raise Refused("nothing_missed", "Nobody has missed a round that has ended.")
    questions, own = questions_of(ctx, room, list(missed)), _own_entries(ctx, room)
    entries = []
    for round_, answer in missed.items():
        question, choices = questions[round_]
        taken = {text for text, _ in tally(room, members, round_, choices, now)[1]}
        decoys = tuple(text for text in choices if text != answer and (own or text in taken))
        for shown in _entries(answer, question):
            entry = own.get((shown.text, shown.hint), shown)
            # A short pack has too few other answers for a quiz to make its choices from.
            short = len(missed) < _ENOUGH_FOR_CHOICES and entry.text == answer and not entry.wrong
            entries.append(entry._replace(wrong=decoys) if short else entry)
    contents = own_packs.checked_contents(title or room.title, language, entries)
    return own_packs.create(ctx, caller, contents, key)


def _missed(room: Room, members: Sequence[Member], now: int) -> dict[int, str]:
    """The answer of each round that has ended and that somebody missed, hardest first."""
    shares = [
        (solved_by(room, members, round_, now) / played, round_, answer)
        for round_, answer in enumerate(room.answers, 1)
        if answer and room.has_ended(round_, now) and (played := played_by(members, round_))
    ]
    return {round_: answer for share, round_, answer in sorted(shares) if share < 1}


def _entries(answer: str, question: str | None) -> list[Entry]:
    """A round of several questions lists them, and their answers, with a dot between."""
    texts, hints = answer.split(" · "), (question or "").split(" · ")
    if len(texts) == len(hints) > 1:
        return [*map(Entry, texts, hints)]
    return [Entry(answer, question)]


def _own_entries(ctx: Context, room: Room) -> dict[tuple[str, str | None], Entry]:
    """The entries of the room's pack, with their other answers, if it is the host's."""
    names = [str(value) for value in room.host_config.values()]
    packs = ctx.retry(lambda: [own_packs.find(ctx, name) for name in names])
    mine = (pack for pack in packs if pack and pack.owner == room.host)
    return {(entry.text, entry.hint): entry for pack in mine for entry in pack.phrases}


def _drawn_language(ctx: Context, room: Room) -> str | None:
    """The oldest rooms have their pack's language only in their rounds."""
    for stored in stored_rounds(ctx, room, [1]).values():
        if draw := stored.setup.model_dump().get("draw"):
            return str(draw.get("language", "en"))
    return None
