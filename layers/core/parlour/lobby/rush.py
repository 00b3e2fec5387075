"""Forming full matches side by side, when players come faster than one queue can seat them.

Each player who has lost a race for the queue draws a ticket, and tickets in a row make a group.
The last of a group seats them all in one commit. The others leave an offer, and wait a moment.

This never makes a match that waits, so nobody is left where the queue cannot find them. Whoever is
not seated here goes back to the queue.
"""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.clock import DAY, SECOND
from parlour.context import Context
from parlour.idempotency import Receipt
from parlour.lobby.records import OFFER, TICKETS
from parlour.players.player import Player, player_key
from parlour.storage import Conflict, Key, Record

_LOOKS, _BETWEEN_LOOKS = 10, 15
_OFFER_LIFE = SECOND


class Offer(Record):
    """A player's request for a seat, for another request to carry out."""

    player_id: str
    player_revision: int
    """Any write to the player ends the offer. So it cannot give a second seat, or outlast a ban."""
    receipt: Receipt


class Asker(NamedTuple):
    player: Player
    receipt: Receipt


def gather(ctx: Context, queue: str, seats: int, asker: Asker) -> list[Asker]:
    """The others of this player's group, if this request is to seat them. Call it inside a retry.

    If another request seats the player, this raises `Conflict`, and the retry finds the seat.
    """
    ctx.before_slow_work()
    ticket = ctx.store.bump(TICKETS.key(digest=queue), now=ctx.clock.now(), window=DAY)

    def offer_key(number: int) -> Key:
        return OFFER.key(digest=queue, ticket=f"{ticket.expires}-{number}")

    if ticket.revision % seats:
        _offer(ctx, offer_key(ticket.revision), *asker)
        return []
    offers = _offers(ctx, [offer_key(ticket.revision - back) for back in range(1, seats)])
    others = _still_waiting(ctx, offers)
    return others if len({each.player.id for each in (asker, *others)}) == seats else []


def _offer(ctx: Context, key: Key, player: Player, receipt: Receipt) -> None:
    offer = Offer(player_id=player.id, player_revision=player.revision, receipt=receipt)
    offer.expires = ctx.clock.now() + _OFFER_LIFE
    ctx.store.commit([offer.overwrite(key)])
    for _ in range(_LOOKS):
        ctx.clock.sleep(_BETWEEN_LOOKS)
        [item] = ctx.store.get([player_key(player.id)])
        if item is None or item.revision != player.revision:
            raise Conflict


def _offers(ctx: Context, keys: Sequence[Key]) -> list[Offer]:
    """An offer follows its ticket by one call to the store, so some may be on their way."""
    for _ in range(_LOOKS // 2):
        if all(items := ctx.store.get(keys)):
            return [offer for item in items if (offer := Offer.live(item, ctx.clock.now()))]
        ctx.clock.sleep(_BETWEEN_LOOKS)
    return []


def _still_waiting(ctx: Context, offers: Sequence[Offer]) -> list[Asker]:
    items, now = ctx.store.get([player_key(offer.player_id) for offer in offers]), ctx.clock.now()
    return [
        Asker(player, offer.receipt)
        for offer, item in zip(offers, items, strict=True)
        if (player := Player.live(item, now)) and player.revision == offer.player_revision
    ]
