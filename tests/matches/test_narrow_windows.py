"""Races whose window is too narrow to count on the simulation to meet."""

from parlour.clock import DAY
from tests.support.stores import Faulty, Passthrough, cancelled


class OnePageAtATime(Passthrough):
    """A query is no snapshot: this one runs `between` after the first row that it reads."""

    between = None

    def query(self, table, partition, *, limit, after=None, **options):
        items = []
        while len(items) < limit and (
            page := self.store.query(table, partition, limit=1, after=after, **options)
        ):
            items, after = items + page, page[0].key.sort
            between, self.between = self.between, None
            if between:
                between()
        return items


def test_a_match_that_ends_while_its_guest_signs_up_is_kept(world):
    store = world.wrap_store(OnePageAtATime)
    guest = world.guest()
    matches = [guest.start("number") for _ in range(2)]
    store.between = lambda: world.client().sign_in("ada").resign(matches[1]).expect(200)

    guest.sign_up("ada")

    assert world.stored(matches[1]).result
    assert [world.stored(match).expires for match in matches] == [None, None]


def test_leaving_is_not_acknowledged_if_the_session_ended_before_it_landed(world):
    store = world.wrap_store(Faulty)
    host, guest = world.guest(), world.guest()
    match = guest.join(host.start("mastermind", {"players": 3})).expect(200)

    def signed_out_meanwhile(commit):
        guest.delete("/v2/sessions/current").expect(204)
        cancelled(commit)

    store.faults = [signed_out_meanwhile]

    assert guest.resign(match).error == (401, "unauthenticated")
    assert len(host.read(match)["players"]) == 2


def test_a_clock_set_back_over_midnight_gives_no_second_try_at_a_daily(world, monkeypatch):
    ada = world.account()
    yesterdays = ada.start("number", daily=True)
    midnight = (world.clock.now() // DAY + 1) * DAY
    for readings_before_the_step in range(12):
        readings = iter([midnight] * readings_before_the_step)
        monkeypatch.setattr(world.clock, "now", lambda left=readings: next(left, midnight - 1))

        reply = ada.post("/v2/matches", {"game": "number", "daily": True})

        assert reply.status == 409 or reply.json["daily"] != yesterdays["daily"]
