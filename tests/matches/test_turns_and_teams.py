"""Moves out of turn, timed phases, teams and ranks."""

import pytest

from parlour.clock import DAY, MINUTE, SECOND, rfc3339
from parlour.games.game import Coins, Game, House, Result, Step, Timer
from parlour.matches import log
from parlour.replays.verifying import Broken, verify
from tests.support.buzzer import Buzzer, call, seated
from tests.support.plays import of_each
from tests.support.toy_games import Count, Say, Toy, Wager, registered, say, variant


def verified(client, match):
    file = client.get(f"/v2/matches/{match['id']}/replay").expect(200)
    assert verify(file, match["commitment"]).match.result == Result(**client.read(match)["result"])
    return file


def test_anyone_may_buzz_and_the_clock_then_runs_against_them(world, people):
    ada, bob, cyd, _ = people
    with registered(Buzzer):
        match = seated(ada, bob, cyd)
        assert (match["waitingOn"], match["mayMove"]) == ([], [0, 1, 2])
        buzzed = bob.move(match, type="buzz").expect(200)
        assert (buzzed["waitingOn"], buzzed["mayMove"]) == ([1], [1])
        assert cyd.move(match, type="buzz").error == (409, "not_your_turn")
        reveal = bob.move(match, type="call", heads=True).expect(200)
        assert (reveal["mayMove"], reveal["deadline"]) == ([], rfc3339(world.clock.now() + 1500))
        world.clock.advance(1499)
        assert ada.move(match, type="buzz").error == (409, "not_your_turn")
        world.clock.advance(1)
        target, unmoved = f"/v2/matches/{match['id']}/moves", {"If-Moves-Made": "0"}
        ada.post(target, {"type": "buzz"}, headers=unmoved).expect(200)

        world.clock.advance(DAY)
        ended = ada.read(match)
        assert ended["result"] == {"reason": "points", "winners": [1], "ranks": [2, 1, 2]}
        assert (of_each(ended, "team"), of_each(ended, "rank")) == ([0, 1, 0], [2, 1, 2])
        assert of_each(ended, "outcome") == ["lost", "won", "lost"]
        assert ada.get("/v2/matches").json["items"][0]["players"] == ended["players"]
        file = verified(ada, match)
        with pytest.raises(Broken, match="won by seat 1, with the places 2, 1, 2"):
            verify(file | {"result": file["result"] | {"ranks": [2, 1, 3]}})


def test_a_bot_buzzes_only_when_the_people_have_had_their_time(world, people):
    ada = people[0]
    with registered(Buzzer):
        match = seated(ada, bots=1)
        world.clock.advance(8 * SECOND - 1)
        assert call(ada, match)["view"]["points"] == [1, 0]
        world.clock.advance(1500 + 8 * SECOND)
        assert ada.read(match)["view"]["points"] == [1, 1]
        world.clock.advance(MINUTE)
        assert of_each(ada.read(match), "outcome") == ["draw", "draw"]
        verified(ada, match)


def test_no_seat_of_a_bot_always_buzzes_first(world, people):
    first = set()
    with registered(Buzzer):
        for _ in range(4):
            match = seated(people[0], config={"rounds": 5}, bots=2)
            world.clock.advance(MINUTE)
            people[0].read(match)
            first |= {entry.seat for entry in log.moves(world.stored(match))}
    assert first == {1, 2}


def test_a_bot_may_pass_out_of_turn(world, people):
    with registered(variant(Buzzer, bot_move=classmethod(lambda *_: None))):
        match = seated(people[0], bots=1)
        world.clock.advance(MINUTE)
        assert people[0].read(match)["result"]["reason"] == "points"
        assert [move["kind"] for move in verified(people[0], match)["moves"]] == ["timeout"] * 4


def test_a_bot_moves_out_of_turn_at_once_if_nothing_else_could_happen(people):
    rules = {"waiting_on": lambda *_: [], "may_move": lambda self, state: [state.moves % 2]}
    with registered(variant(Pairs, **rules, timer=lambda *_: None)):
        assert say(people[0], people[0].start("toy", bots=3), "a").json["view"]["moves"] == 2


class Pairs(Toy):
    """Four seats in turn, with the default resignation and timeout."""

    has_bot = True

    @classmethod
    def seats(cls, config):
        return 4

    def teams(self, state):
        return [0, 1, 0, 1]

    def waiting_on(self, state):
        return [state.moves % 4]

    def timer(self, state):
        return Timer(state.moves, 30)

    @classmethod
    def bot_move(cls, config, view, seat, stream):
        return Say(type="say", word="pass")


ENDINGS = {
    "win": (lambda world, ada, match: say(ada, match, "win"), ["won", "lost", "won", "lost"]),
    "resign": (lambda world, ada, match: ada.resign(match), ["resigned", "won", "lost", "won"]),
    "timeout": (lambda world, *_: world.clock.advance(MINUTE), ["timeout", "won", "lost", "won"]),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_partners_share_their_ending_their_stats_and_their_rating(world, people, ending):
    end, outcomes = ENDINGS[ending]
    with registered(Pairs):
        match = seated(*people, game="toy", public=True)
        for player in people:
            say(player, match, "pass").expect(200)
        end(world, people[0], match)
        ended = people[0].read(match)
        assert of_each(ended, "outcome") == outcomes
        assert "ranks" not in ended["result"]
        stats = [player.get("/v2/me/stats").json["games"][0] for player in people]
        assert [each["won"] for each in stats] == [outcome == "won" for outcome in outcomes]
        # What OpenSkill gives for two teams of two newcomers.
        assert [each["rating"] for each in stats] == [1097 if s["won"] else 940 for s in stats]
        verified(people[0], match)


@pytest.mark.parametrize(("winners", "outcomes"), [([1], ["lost", "won"]), ([], ["draw"] * 2)])
def test_a_last_phase_that_ends_on_points_is_not_lost_on_time(world, people, winners, outcomes):
    def count_points(self, state, moment):
        return Step(state, Result(reason="points", winners=winners))

    with registered(variant(Pairs, timeout=count_points)):
        match = seated(*people, game="toy", public=True)
        for player in people:
            say(player, match, "pass").expect(200)
        world.clock.advance(MINUTE)
        ended = people[0].read(match)
        assert of_each(ended, "outcome") == outcomes * 2
        first, second, *partners = of_each(ended, "rating")
        assert ended["rated"]
        assert partners == [first, second]
        assert first < second if winners else first == second
        verified(people[0], match)


def test_a_team_that_plays_alone_loses_together_and_is_not_rated(people):
    with registered(variant(Pairs, teams=lambda *_: [0] * 4)):
        match = seated(*people, game="toy", public=True)
        for player in people:
            say(player, match, "pass").expect(200)
        ended = people[1].resign(match).expect(200)
    assert of_each(ended, "outcome") == ["lost", "resigned", "lost", "lost"]
    assert not ended["rated"]


def test_a_partner_who_resigned_does_not_share_the_win(people):
    with registered(variant(Pairs, resign=lambda self, state, *_: Step(state))):
        match = seated(*people, game="toy")
        people[2].resign(match).expect(200)
        assert say(people[0], match, "win").json["result"]["winners"] == [0]


def ending_with(**result):
    def play(self, state, seat, move, moment):
        ending = Result(reason="points", **result) if move.word == "end" else None
        return Step(Count(moves=state.moves + 1), ending)

    return variant(Pairs, play=play, teams=lambda *_: None)


def test_ratings_follow_the_ranks(people):
    with registered(ending_with(winners=[2], ranks=[4, 2, 1, 2])):
        match = seated(*people, game="toy", public=True)
        for player, word in zip(people, ["a", "b", "c", "end"], strict=True):
            ended = say(player, match, word).expect(200)
    last, second, first, tied = of_each(ended, "rating")
    assert last < second == tied < first


@pytest.mark.parametrize(("movers", "rated"), [(1, 0), (3, 3)])
def test_those_who_moved_are_rated_among_themselves(people, movers, rated):
    with registered(variant(Pairs, teams=lambda *_: None)):
        match = seated(*people, game="toy", public=True)
        for player in people[: movers - 1]:
            say(player, match, "pass").expect(200)
        ended = say(people[movers - 1], match, "win").expect(200)
    changed = [change is not None for change in of_each(ended, "ratingChange")]
    assert changed == [seat < rated for seat in range(4)]


def test_a_silent_partner_is_rated_with_the_team(people):
    with registered(Pairs):
        match = seated(*people, game="toy", public=True)
        say(people[0], match, "pass").expect(200)
        assert of_each(say(people[1], match, "win").json, "rating") == [940, 1097, 940, 1097]


UNSOUND = {
    "a rank too few": ending_with(winners=[0], ranks=[1, 2, 3]),
    "ranks from 0": ending_with(winners=[0], ranks=[0, 1, 2, 3]),
    "a winner in last place": ending_with(winners=[3], ranks=[1, 2, 3, 4]),
    "a team too few": variant(Pairs, teams=lambda self, state: [0, 1, 0, 1][state.moves :]),
    "teams of words": variant(Pairs, teams=lambda self, state: "abab" if state.moves else None),
    "no such mover": variant(Pairs, may_move=lambda self, state: [0, 1, 4 * state.moves]),
    "a turn without a move": variant(Pairs, may_move=lambda *_: [0]),
    "a dead end": variant(Pairs, waiting_on=lambda self, s: [0][s.moves :], timer=lambda *_: None),
}


@pytest.mark.parametrize("bug", UNSOUND)
def test_a_move_that_leads_to_nonsense_fails_alone(people, bug):
    ada = people[0]
    with registered(UNSOUND[bug]):
        match = ada.start("toy", bots=3)
        assert say(ada, match, "end").error == (409, "game_failed")
        assert ada.read(match)["version"] == match["version"]


@pytest.mark.parametrize("fewest", [0, 6])
def test_fewest_seats_that_cannot_be_are_the_games_fault(people, fewest):
    rules = variant(Buzzer, fewest_seats=classmethod(lambda _, c: fewest if c.rounds == 5 else 2))
    with registered(rules):
        reply = people[0].post("/v2/matches", {"game": "buzzer", "config": {"rounds": 5}})
    assert reply.error == (409, "game_failed")


OWN_TEAMS = {
    "a constant": ((0, 2), (1, 3)),
    "of the config": classmethod(lambda cls, config: 2),
    "groups of seats": lambda self, state: [[0, 2], [1, 3]],
    "named groups": lambda self, state: {"red": [0, 2], "blue": [1, 3]},
}


@pytest.mark.parametrize("teams", OWN_TEAMS)
def test_an_older_game_may_mean_something_else_by_the_new_names(people, teams):
    own = {"teams": OWN_TEAMS[teams], "seated": "yes", "may_move": lambda self, state, seat: True}
    with registered(variant(Pairs, **own, packs={"easy": "kept-elsewhere.txt"})):
        ended = people[0].resign(people[0].start("toy", bots=3)).expect(200)
    assert (ended["result"]["winners"], of_each(ended, "team")) == ([1, 2, 3], [None] * 4)


@pytest.mark.parametrize("teams", ["a constant", "of the config"])
def test_such_a_game_is_not_rated_as_a_game_of_teams(teams):
    assert variant(Pairs, teams=OWN_TEAMS[teams]).rated_config(House(True, 30)) is None


def test_nobody_wins_by_default_when_time_runs_out_on_nobody(world, people):
    with registered(variant(Buzzer, timeout=Game.timeout)):
        match = seated(*people[:2])
        world.clock.advance(MINUTE)
        assert people[0].read(match)["result"] == {"reason": "timeout", "winners": []}


def _pass_the_turn(self, state, moment):
    return Step(Count(moves=state.moves + 1), coins=[Coins(-3, "late"), Coins(2, "pity")])


def test_a_match_that_everyone_has_left_ends(world, people):
    ada, bob, *_ = people
    with registered(variant(Wager, timeout=_pass_the_turn)):
        match = bob.join(ada.start("wager")).expect(200)
        world.clock.advance(499 * 30 * SECOND)
        say(bob, match, "back").expect(200)
        world.clock.advance(6 * DAY)
        ended = ada.read(match)
        assert (ended["view"]["moves"], of_each(ended, "outcome")) == (1000, ["timeout"] * 2)
        assert (ada.coins(), ended["coinChange"]) == (2, -98)
        file = verified(ada, match)
        with pytest.raises(Broken, match="before the match is over"):
            verify(file | {"moves": file["moves"][:-1]})


def test_bots_that_never_give_the_turn_back_are_stopped(people):
    with registered(variant(Pairs, waiting_on=lambda self, state: [min(state.moves, 1)])):
        ended = say(people[0], people[0].start("toy", bots=3), "a").expect(200)
    assert (ended["abandoned"], ended["view"]["moves"]) == ("failed", 501)


def _fail_in_seat_1(cls, config, view, seat, stream):
    return Say(type="say", word=["pass"][seat == 1])


def test_a_bot_that_fails_runs_out_of_time(world, people):
    ada = people[0]
    with registered(variant(Pairs, bot_move=classmethod(_fail_in_seat_1))):
        match = say(ada, ada.start("toy", bots=3), "a").expect(200)
        assert (match["view"]["moves"], match["waitingOn"]) == (1, [1])
        world.clock.advance(MINUTE)
        assert of_each(ada.read(match), "outcome") == ["won", "timeout", "won", "lost"]
        verified(ada, match)


def test_a_bot_that_fails_resigns_if_there_is_no_clock(people):
    ada = people[0]
    with registered(variant(Pairs, bot_move=classmethod(_fail_in_seat_1), timer=lambda *_: None)):
        ended = say(ada, ada.start("toy", bots=3), "a").expect(200)
        assert of_each(ended, "outcome") == ["won", "resigned", "won", "lost"]
        verified(ada, ended)
