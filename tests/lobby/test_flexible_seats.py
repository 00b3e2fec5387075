"""A match that begins with whoever has come."""

import pytest

from parlour.clock import DAY, HOUR, MINUTE, SECOND, rfc3339
from parlour.games.game import Coins, Step
from parlour.replays.verifying import Broken, verify
from tests.support.buzzer import Buzzer, begin, seated
from tests.support.client import PASSWORD
from tests.support.operators import act, operator
from tests.support.plays import of_each, rematch, replay
from tests.support.toy_games import registered, variant


@pytest.fixture(autouse=True)
def _buzzer(request):
    with registered(variant(Buzzer, **getattr(request, "param", {}))):
        yield


def with_rules(**changes):
    return pytest.mark.parametrize("_buzzer", [changes], indirect=True, ids=[""])


def add_bots(client, match, key=None, **body):
    headers = {"Idempotency-Key": key} if key else None
    return client.post(f"/v2/matches/{match['id']}/bots", body, headers=headers)


def test_its_maker_begins_it_once_there_are_enough(world, people):
    ada, bob, late, _ = people
    lobby = ada.start("buzzer")
    assert (lobby["fewestSeats"], lobby["mostSeats"], lobby["view"]) == (2, 5, None)
    assert (lobby["mayMove"], of_each(lobby, "team")) == ([], [None])
    assert begin(ada, lobby).error == (409, "too_few_players")
    joined = bob.join(lobby).expect(200)
    assert bob.move(lobby, type="buzz").error == (409, "match_not_started")
    assert begin(bob, lobby).error == (403, "creator_required")
    assert begin(late, lobby).error == (404, "not_found")

    world.clock.advance(10 * MINUTE)
    begun = begin(ada, lobby).expect(200)
    assert (begun["status"], begun["mostSeats"], begun["mayMove"]) == ("playing", 2, [0, 1])
    assert begun["version"] > joined["version"]
    assert begun["view"]["began"] == world.clock.now()
    assert begun["deadline"] == rfc3339(world.clock.now() + 8 * SECOND)
    assert begin(ada, lobby).expect(200) == begun
    assert late.join(lobby).error == (409, "match_full")


def test_a_game_with_fixed_seats_needs_them_all_and_an_abandoned_match_stays_so(people):
    ada = people[0]
    lobby = ada.start("cards")
    assert (lobby["fewestSeats"], lobby["mostSeats"]) == (2, 2)
    assert begin(ada, lobby).error == (409, "too_few_players")
    ada.resign(lobby).expect(200)
    assert begin(ada, lobby).error == (409, "match_over")


@with_rules(
    one_open=True,
    staked=classmethod(lambda *_: True),
    timeout=lambda self, state, _: Step(
        state.model_copy(update={"phase": "reveal"}), coins_for={1: [Coins(7, "gift")]}
    ),
)
def test_the_gaps_close_and_coins_follow_the_new_seats(world, people):
    ada, bob, cyd, _ = people
    lobby = ada.start("buzzer", public=True)
    assert [p.start("buzzer", public=True)["you"] for p in (bob, cyd)] == [1, 2]
    ada.resign(lobby).expect(200)
    world.clock.advance(2 * MINUTE + 8 * SECOND)  # It begins and times out in one commit.
    shown = cyd.read(lobby)
    assert (shown["you"], shown["host"], of_each(shown, "name")) == (1, None, ["bob", "cyd"])
    assert (bob.coins(), cyd.coins(), shown["coinChange"]) == (100, 107, 7)


FIRST_LOOKS = {
    "read": lambda client, match: client.read(match),
    "list": lambda client, match: client.get("/v2/matches").expect(200)["items"][0],
    "move": lambda client, match: client.move(match, type="buzz").expect(200),
    "resign": lambda client, match: client.resign(match).expect(200),
    "begin": lambda client, match: begin(client, match).expect(200),
}


@pytest.mark.parametrize("look", FIRST_LOOKS)
def test_a_public_match_begins_when_its_wait_ends_whoever_looks(world, people, look):
    ada, bob, cyd, _ = people
    lobby, *_ = (player.start("buzzer", public=True) for player in (ada, bob, cyd))
    ada.resign(lobby).expect(200)
    due = world.clock.now() + 2 * MINUTE
    world.clock.advance(2 * MINUTE + SECOND)
    assert FIRST_LOOKS[look](bob, lobby)["you"] == 0
    shown = cyd.read(lobby)
    assert (shown["you"], shown["view"]["began"]) == (1, due)
    assert shown["view"]["buzzed"] == (0 if look == "move" else None)
    assert of_each(shown, "outcome") == (["resigned", "won"] if look == "resign" else [None, None])


@pytest.mark.parametrize("leave", ["ban", "delete"])
def test_a_player_who_is_removed_after_the_wait_resigns_their_new_seat(world, people, leave):
    ada, bob, cyd, _ = people
    lobby, *_ = (player.start("buzzer", public=True) for player in (ada, bob, cyd))
    ada.resign(lobby).expect(200)
    world.clock.advance(2 * MINUTE)
    if leave == "ban":
        act(operator(world), bob, "ban").expect(200)
    else:
        bob.delete("/v2/me", {"password": PASSWORD}).expect(204)
    ended = cyd.read(lobby)
    assert (of_each(ended, "name"), of_each(ended, "outcome")) == (["", "cyd"], ["resigned", "won"])


def test_only_a_public_match_with_enough_players_begins_by_itself(world, people):
    ada, bob, *_ = people
    lonely, private = ada.start("buzzer", public=True), ada.start("buzzer")
    bob.join(private).expect(200)
    world.clock.advance(HOUR)
    for match in (lonely, private):
        ended = ada.read(match)
        assert (ended["abandoned"], ended["view"]) == ("lapsed", None)
        assert replay(ada, match)["views"] == []
        verify(replay(ada, match), match["commitment"])
        token = ada.post(f"/v2/matches/{match['id']}/share").json["token"]
        assert world.client().get(f"/v2/shared/{token}").expect(200)["view"] is None


def test_bots_are_added_by_number_and_count_as_players(people):
    ada, bob, *_ = people
    lobby = ada.start("buzzer")
    assert add_bots(ada, lobby, count=0).error == (422, "invalid_input")
    for _ in range(2):
        waiting = add_bots(ada, lobby, "once", count=1).expect(200)
        assert (waiting["status"], of_each(waiting, "bot")) == ("waiting", [False, True])
    bob.join(lobby).expect(200)
    assert of_each(begin(ada, lobby).expect(200), "name") == ["ada", "Bot 1", "bob"]
    full = add_bots(ada, ada.start("buzzer"), count=9).expect(200)
    assert (full["status"], len(full["players"])) == ("playing", 5)


def test_a_public_match_that_only_bots_are_left_in_is_abandoned(people):
    ada = people[0]
    lobby = add_bots(ada, ada.start("buzzer", public=True), count=2).expect(200)
    assert ada.resign(lobby).expect(200)["abandoned"] == "left"


def test_a_rematch_is_for_those_who_played_and_need_not_wait_for_them_all(people):
    ada, bob, cyd, dee = people
    old = ada.resign(seated(*people)).expect(200)
    new = rematch(dee, old).expect(200)
    assert (new["you"], new["fewestSeats"], new["mostSeats"]) == (3, 2, 4)
    rematch(bob, old).expect(200)
    begun = begin(dee, new).expect(200)
    assert (of_each(begun, "name"), begun["you"], begun["host"]) == (["bob", "dee"], 1, 1)
    assert [p.read(old)["rematch"]["seated"] for p in people] == [False, True, False, True]
    assert rematch(cyd, old).error == (409, "match_full")

    bob.resign(begun).expect(200)
    assert [rematch(p, begun).expect(200)["status"] for p in (bob, dee)] == ["waiting", "playing"]


def test_one_whose_seat_a_bot_took_gets_another_in_the_rematch(people):
    ada, bob, *_ = people
    old = ada.resign(seated(*people[:3])).expect(200)
    add_bots(ada, rematch(ada, old).expect(200), count=1).expect(200)
    assert of_each(rematch(bob, old).expect(200), "name") == ["ada", "Bot 1", "bob"]


def test_a_lobby_waits_as_long_as_was_asked(world):
    ada, bob = world.guest(), world.guest()
    joined, left, lapsed = (ada.start("cards", waitSeconds=7 * 24 * 3600) for _ in range(3))
    short = ada.start("cards", waitSeconds=60)
    assert joined["deadline"] == rfc3339(world.clock.now() + 7 * DAY)
    world.clock.advance(7 * DAY - 1)
    assert bob.join(joined).expect(200)["status"] == "playing"
    assert ada.resign(left).expect(200)["abandoned"] == "left"
    world.clock.advance(DAY)
    assert bob.join(lapsed).error == (409, "match_over")
    assert [ada.read(match)["abandoned"] for match in (lapsed, short)] == ["lapsed"] * 2
    for match in (joined, lapsed):
        verify(replay(ada, match), match["commitment"])
    assert rematch(ada, joined).expect(200)["deadline"] == rfc3339(world.clock.now() + 7 * DAY)


@pytest.mark.parametrize(
    "asked", [{"waitSeconds": 0}, {"waitSeconds": 604_801}, {"waitSeconds": 60, "public": True}]
)
def test_a_wait_that_cannot_be_is_refused(world, asked):
    reply = world.guest().post("/v2/matches", {"game": "cards", **asked})
    assert (reply.status, reply.json["errors"][0]["path"]) == (422, "waitSeconds")


def test_a_replay_says_what_time_the_first_state_was_given(world, people):
    ada, bob, *_ = people
    lobby = ada.start("buzzer")
    world.clock.advance(MINUTE)
    bob.join(lobby).expect(200)
    ada.resign(begin(ada, lobby).expect(200)).expect(200)
    file = replay(bob, lobby)
    assert file["firstStateAt"] == file["startedAt"] != file["createdAt"]
    assert verify(file).state.began == world.clock.now()
    with pytest.raises(Broken, match="firstStateAt"):
        verify(file | {"firstStateAt": rfc3339(world.clock.now() - 1)})
    with pytest.raises(Broken, match="gap"):
        verify(file | {"players": [file["players"][0], file["players"][1] | {"seat": 2}]})

    # A release wrote no such field, and gave `start` the time of creation.
    del file["firstStateAt"]
    file["views"] = [view | {"began": view["began"] - MINUTE} for view in file["views"]]
    assert verify(file).state.began == world.clock.now() - MINUTE


def _count_in_init(self, config, setup, seed):
    Buzzer.__init__(self, config, setup, seed)
    self.numbers = list(range(10, 10 + self.seated))


@with_rules(__init__=_count_in_init, teams=lambda self, state: self.numbers)
def test_a_games_own_init_knows_how_many_came(people):
    assert of_each(seated(*people[:3]), "team") == [10, 11, 12]


@with_rules(start=lambda self, at: Buzzer.start(self, at) if self.seated != 2 else 1 / 0)
def test_a_match_whose_first_state_fails_is_abandoned(people):
    ended = seated(*people[:2])
    assert (ended["abandoned"], ended["view"]) == ("failed", None)
    verify(replay(people[1], ended))
