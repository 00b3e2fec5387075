"""What release 1.0 stored has the fields that came with public matches and ratings."""

from tests.released.test_data import SHOWN, player, world
from tests.support.plays import rematch

__all__ = ["world"]


def test_its_matches_are_listed_with_their_players_and_have_no_coin_change(world):
    ada = player(world, "ada")
    for row in ada.get("/v2/matches").expect(200)["items"]:
        match = ada.read(row)
        assert (row["players"], row["waitingOn"]) == (match["players"], match["waitingOn"])
        assert (match["coinChange"], match["public"], match["rated"]) == (None, False, False)
        assert bool(match["players"][match["you"]]["outcome"]) == (match["status"] == "finished")


def test_only_what_ends_from_now_on_is_counted_and_any_can_be_played_again(world):
    ada = player(world, "ada")
    assert ada.get("/v2/me/stats").json == {"games": []}
    assert ada.resign(SHOWN["open"]["phrase"]).expect(200)["coinChange"] is None
    assert [(g["game"], g["played"]) for g in ada.get("/v2/me/stats").json["games"]] == [
        ("phrase", 1)
    ]
    for match in SHOWN["finished"].values():
        assert rematch(ada, match).expect(200)["coinChange"] == 0
