"""What every game must do. A game's test file subclasses `Conformance` and fills in `Specimen`."""

import json
import random
from unittest.mock import Mock

import pytest

from parlour.clock import DAY, SECOND
from parlour.games import registry
from parlour.games.game import Moment
from parlour.matches.match import match_key
from parlour.matches.referee import Referee
from parlour.replays.export import replay_of
from parlour.replays.verifying import verify
from parlour.storage.dynamodb import DynamoStore
from tests.conformance.sitting import Sitting, random_positions
from tests.conformance.specimen import Specimen

ITEM_LIMIT = 400 * 1024
LAMBDA_REPLY_LIMIT = 6_000_000
# The key, the other attributes, and the receipts of eight seats.
BESIDE_THE_BODY = 8 * 1024


class Conformance(Specimen):
    @pytest.fixture
    def rules(self):
        return registry.find(self.game)

    def sittings(self, world, each=2):
        for seed, config in enumerate(self.configs * each):
            yield Sitting(world, self, config, seed)

    def test_random_play_ends_with_a_result(self, world):
        for sitting in self.sittings(world):
            sitting.play_out()
            match = sitting.players[0].read(sitting.match)
            assert (match["waitingOn"], match["deadline"]) == ([], None)
            assert set(match["result"]["winners"]) <= set(range(len(sitting.players)))

    def test_states_and_moves_survive_storage(self, world, rules):
        for referee, move in random_positions(world, self):
            stored = json.loads(referee.match.model_dump_json())["state"]
            assert rules.state_type.model_validate(stored) == referee.state
            line = rules.encode(move)
            assert rules.decode(line) == move
            assert "\n" not in line
            assert not line.startswith("!")

    def test_the_rules_leave_the_state_that_they_are_given_alone(self, world):
        for referee, _ in random_positions(world, self):
            rules, state, seat = referee.rules, referee.state, referee.waiting_on()[0]
            rules.view(state, seat, True)
            rules.resign(state, seat, Moment(0))
            rules.timeout(state, Moment(0))
            assert state.model_dump(mode="json") == referee.match.state

    @pytest.mark.parametrize("ending", ["play_out", "resign", "walk_away"])
    def test_the_log_replays_to_the_stored_state(self, world, ending):
        for sitting in self.sittings(world, each=1):
            sitting.play(3)
            getattr(sitting, ending)()
            replayed, stored = verify(sitting.get("replay").expect(200)).match, sitting.stored
            assert (replayed.state, replayed.log) == (stored.state, stored.log)

    def test_a_refused_move_changes_nothing(self, world, rules):
        declared = {"invalid_input", "not_your_turn", "match_over", *rules.refusals}
        for sitting in self.sittings(world, each=1):
            move = {}
            while not sitting.stored.over:
                fresh = sitting.random_move(0)
                for attempt in (move, {"type": "?"}, fresh | {"unknown": 1}, fresh):
                    before = sitting.everything_stored()
                    reply = sitting.rng.choice(sitting.players).move(sitting.match, **attempt)
                    if reply.status != 200:
                        assert reply.json["code"] in declared
                        assert sitting.everything_stored() == before
                move = fresh

    def test_matches_that_differ_only_in_their_secrets_look_the_same(self, world):
        rng, has_secrets, differed = random.Random(0), False, False
        for referee, _ in random_positions(world, self):
            rules, state = referee.rules, referee.state
            has_secrets |= bool(self.secrets(rules, state))
            for seat in range(len(referee.match.seats)):
                setup, other = self.twin(rules, state, seat, rng)
                differed |= (setup, other) != (rules.setup, state)
                twin = type(rules)(rules.config, setup, rng.randbytes(32))
                assert twin.view(other, seat, False) == referee.view(seat)
                assert twin.waiting_on(other) == referee.waiting_on()
        assert differed == has_secrets

    def test_no_reply_holds_a_secret_until_the_match_is_over(self, world):
        for sitting in self.sittings(world, each=1):
            replies = [json.dumps(sitting.match)]
            for _ in range(8):
                if (referee := Referee(sitting.stored)).match.over:
                    break
                replies += sitting.everything_readable()
                assert self.leaks("\n".join(replies), referee) == []
                replies = [reply.text for reply in sitting.play(1)]
            sitting.resign()
            assert self.leaks(sitting.get("replay").text, Referee(sitting.stored))

    def test_the_longest_match_fits_an_item_and_its_replay_fits_a_reply(self, world):
        sitting = Sitting(world, self, self.largest, seed=0)
        referee, rng = Referee(sitting.stored), sitting.rng
        match, rules = referee.match, referee.rules
        while not match.over:
            # Uneven gaps deflate worst. With no clock, these add up to decades.
            at = rng.randrange(match.last_at, min(match.last_at + DAY, match.deadline or 2**63))
            if match.deadline and rules.timer(referee.state).turn == 0:
                at = match.last_at + (at - match.last_at) // 100  # One clock may have to last.
            move = rules.read_move(self.stalling_move(rules, referee.state, rng))
            assert referee.move(referee.waiting_on()[0], move, at, at)
        assert match.result.reason in ("exhausted", "draw")

        dynamodb = Mock()
        DynamoStore(dynamodb, "test").commit([match.put(match_key(match.id))])
        [body] = dynamodb.put_item.call_args.kwargs["Item"]["body"].values()
        assert len(body) + BESIDE_THE_BODY < ITEM_LIMIT
        # A function's reply is JSON around the body, so each quote is escaped.
        assert len(json.dumps({"body": replay_of(referee).model_dump_json()})) < LAMBDA_REPLY_LIMIT

    def test_several_seats_always_have_a_clock(self, world):
        for referee, _ in random_positions(world, self):
            assert len(referee.match.seats) == 1 or referee.match.deadline is not None

    def test_it_has_the_abilities_that_it_declares_and_no_others(self, world, rules):
        config = max(self.configs, key=lambda config: Sitting.seats(rules, config))
        sitting = Sitting(world, self, config, seed=0, bots=rules.has_bot)
        sitting.play_out()
        review = sitting.get("review")
        if rules.review_type:
            rules.review_type.model_validate(review.expect(200)["review"])
        else:
            assert review.error == (404, "not_found")

        ada = sitting.players[0]
        daily = ada.post("/v2/matches", {"game": self.game, "daily": True})
        assert daily.status == (422 if rules.daily_config is None else 201)
        if daily.status == 201:
            world.clock.advance(SECOND)
            ada.resign(daily.json).expect(200)
            shares = {entry["game"]: entry["share"] for entry in ada.get("/v2/daily").json["games"]}
            assert self.game in shares[self.game]
            assert self.leaks(shares[self.game], Referee(world.stored(daily.json))) == []
