"""A long history, made by copying one real match, and the cost of a request after it."""

from parlour.matches.match import match_key
from parlour.matches.summaries import summary_for, summary_states
from tests.support.client import PASSWORD
from tests.support.operators import act, operator
from tests.support.plays import duel
from tests.support.stores import Counting
from tests.support.worker import Worker

REQUESTS = {
    "a guest's own rename": lambda guest, _: guest.request("PATCH", "/v2/me", {"name": "Polite"}),
    "an operator's rename": lambda guest, olive: act(olive, guest, "rename", name="Polite"),
    "a guest's sign-up": lambda guest, _: guest.post(
        "/v2/users", {"username": "Polite", "password": PASSWORD}
    ),
    "a ban": lambda guest, olive: act(olive, guest, "ban"),
}


def finished_duels(world, first, second, count):
    """Oldest first, as `{"id": ...}`."""
    played = world.stored(second.resign(duel(first, second)).expect(200))
    matches, items = [], []
    for back in range(count - 1, 0, -1):
        match = played.snapshot()
        match.id = str(int(played.id) + back)
        for _, seat in match.taken():
            seat.order -= back
        items.append(match.overwrite(match_key(match.id)).item())
        for key, state in summary_states(match).items():
            items.append(summary_for(match, state.seat).overwrite(key).item())
        matches.append({"id": match.id})
    world.store.put_many(items)
    return [*matches, {"id": played.id}]


def calls_before_the_reply(world, request, matches):
    Worker(world, webhooks=False)
    store = world.wrap_store(Counting)
    guest, olive = world.guest(name="Rascal"), operator(world)
    finished_duels(world, guest, world.guest(), matches)
    store.calls = []
    reply = REQUESTS[request](guest, olive)
    assert reply.status < 300, reply.text
    return len(store.calls)
