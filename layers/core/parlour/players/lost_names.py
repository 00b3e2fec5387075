"""Names that an operator has taken from a player, who may not use them again."""

import re
import unicodedata

from parlour.errors import Coded, Invalid
from parlour.players.player import Player, Renaming

_MOST_BARRED = 50
# Accents, and the selectors that choose how an emoji is drawn.
_MARKS = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")


def loosely(name: str) -> str:
    """The same for names that differ only by case, accents, spaces or invisible characters."""
    lower = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    letters = _MARKS.sub("", lower).replace("\u0131", "i")  # Turkish pairs I with a dotless i.
    return "".join(c for c in letters if not c.isspace() and unicodedata.category(c) != "Cf")


def lost_names(player: Player) -> list[str]:
    return [*player.former_names, *player.barred_names]


def is_lost(player: Player, name: str) -> bool:
    return loosely(name) in set(map(loosely, lost_names(player))) - {loosely(player.name)}


def refuse_lost(player: Player, name: str, field: str) -> None:
    if is_lost(player, name):
        raise Invalid(
            field,
            Coded("name_taken_away", "An operator took that name away from you. Choose another"),
        )


def bar(player: Player, old: str, new: str) -> None:
    """Note that an operator has replaced `old` with `new`. That also gives `new` back."""
    others = [name for name in player.barred_names if loosely(name) != loosely(old)]
    kept = [name for name in [*others, old] if loosely(name) != loosely(new)]
    player.barred_names = kept[-_MOST_BARRED:]


def tell(player: Player, change: Renaming) -> None:
    """Someone who has not seen an earlier rename still knows only the name before that one."""
    if player.renamed and player.renamed.room_id == change.room_id:
        change.old_name = player.renamed.old_name
    player.renamed = None if change.old_name == change.new_name else change
