"""Requests sent at once, from real threads. Subclass it with a seeded `world` fixture."""

import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from tests.support.plays import amounts, duel, rematch


def at_once(*requests):
    barrier = Barrier(len(requests))

    def send(request):
        barrier.wait()
        # A client is told to repeat a 503, and the tests' clock makes the engine's patience brief.
        return next(reply for reply in (request() for _ in range(50)) if reply.status != 503)

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def statuses(replies):
    return Counter(reply.status for reply in replies)


def new_name():
    return uuid.uuid4().hex[:12]


class Races:
    def test_ten_coins_pay_for_one_of_three_misses(self, world):
        ada = world.account(new_name(), coins=10)
        match = ada.start("phrase", world.pack_of("A jolly camel sips cocoa by a cool pool"))
        replies = at_once(*(partial(ada.move, match, type="letter", letter=c) for c in "TNZ"))
        paid_for = {c for c, reply in zip("TNZ", replies, strict=True) if reply.status == 200}
        assert ada.coins() == sum(amounts(ada)) == 0
        assert set(ada.read(match)["view"]["tried"]) == paid_for
        assert len(paid_for & {"T", "N"}) == 1

    def test_the_right_phrase_eight_times_pays_once(self, world):
        ada = world.account(new_name())
        match = ada.start("phrase")
        guess = partial(ada.move, match, type="phrase", phrase=world.phrase(match))
        assert statuses(at_once(*[guess] * 8)) == {200: 1, 409: 7}
        assert ada.post("/api/game/end").json["coins"] == 200
        assert amounts(ada) == [100, 100]

    def test_of_two_starts_one_succeeds(self, world):
        start = partial(world.account(new_name()).post, "/v2/matches", {"game": "phrase"})
        assert statuses(at_once(start, start)) == {201: 1, 409: 1}

    def test_of_two_sign_ups_for_one_name_one_succeeds(self, world):
        name = new_name()
        bodies = [{"username": n, "password": "correct horse"} for n in (name, name.upper())]
        replies = at_once(*(partial(world.client().post, "/v2/users", body) for body in bodies))
        assert statuses(replies) == {201: 1, 409: 1}

    def test_of_two_joins_for_the_last_seat_one_succeeds(self, world):
        match = world.guest().start("cards")
        replies = at_once(partial(world.guest().join, match), partial(world.guest().join, match))
        assert sorted(reply.error for reply in replies) == [(200, None), (409, "match_full")]

    def test_four_mastermind_seats_guess_at_once(self, world):
        seats = [world.guest() for _ in range(4)]
        match = seats[0].start("mastermind", {"players": 4, "codeLength": 12})
        for seat in seats[1:]:
            seat.join(match)
        codes = [colour * 12 for colour in "RGBY"]
        moves = (
            partial(s.move, match, type="code", code=c) for s, c in zip(seats, codes, strict=True)
        )
        assert statuses(at_once(*moves)) == {200: 4}
        views = [seat.read(match)["view"] for seat in seats]
        assert [[guess["code"] for guess in view["guesses"]] for view in views] == [
            [c] for c in codes
        ]
        assert {view["round"] for view in views} == {2}

    def test_one_key_sent_at_once_takes_effect_once(self, world):
        guest = world.guest()
        match = guest.start("number", {"max": 1_000_000})
        guess = partial(guest.move, match, key="once", type="number", number=1)
        assert statuses(at_once(*[guess] * 4)) == {200: 4}
        assert len(guest.read(match)["view"]["guesses"]) == 1

    def test_forty_who_ask_for_a_public_duel_make_twenty_full_matches(self, world):
        players = [world.guest() for _ in range(40)]
        # A config of its own, since a subclass may share its store with other tests.
        config = {"turnSeconds": 3600 + uuid.uuid4().int % 80_000}
        body = {"game": "cards", "config": config, "public": True}
        replies = at_once(*(partial(player.post, "/v2/matches", body) for player in players))
        assert statuses(replies) == {201: 40}
        seats = Counter((reply.json["id"], reply.json["you"]) for reply in replies)
        assert len(seats) == 40
        assert len({match_id for match_id, _ in seats}) == 20
        for player in players:
            [match] = player.get("/v2/matches").json["items"]
            assert (match["status"], len(match["players"])) == ("playing", 2)

    def test_two_rematch_requests_make_one_match(self, world):
        ada, bob = world.guest(), world.guest()
        old = ada.resign(duel(ada, bob)).expect(200)
        replies = at_once(partial(rematch, ada, old), partial(rematch, bob, old))
        assert {reply.expect(200)["id"] for reply in replies} == {ada.read(old)["rematchId"]}
        assert ada.read(replies[0].json)["status"] == "playing"
