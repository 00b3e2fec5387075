"""Share links."""

from parlour.clock import DAY
from tests.support.client import PASSWORD
from tests.support.plays import duel, win_number, win_phrase


def share(client, match):
    return client.post(f"/v2/matches/{match['id']}/share")


def shared(world, link):
    return world.client().get(f"/v2/shared/{link['token']}")


def test_anyone_sees_the_ending_and_nothing_of_the_coins(world):
    ada = world.account()
    match = win_phrase(world, ada, ada.start("phrase"))
    link = share(ada, match).expect(200)
    assert share(ada, match).json == link
    seen = shared(world, link).expect(200)
    assert (seen["view"], seen["result"]) == (match["view"], match["result"])
    assert {seen[name] for name in seen if name.startswith(("coin", "join"))} == {None}


def test_it_shows_the_name_that_its_sharer_has_now(world):
    guest = world.guest(name="Full Name")
    link = share(guest, win_number(world, guest)).json
    guest.request("PATCH", "/v2/me", {"name": "Anon"}).expect(200)
    assert shared(world, link).json["players"][0]["name"] == "Anon"


def test_it_waits_for_the_replay(world):
    ada = world.account()
    playing, daily = ada.start("number"), win_number(world, ada, 0, ada.start("number", daily=True))
    assert share(ada, playing).error == share(ada, daily).error == (409, "match_not_over")
    world.clock.advance(DAY)
    assert shared(world, share(ada, daily).json).status == 200


def test_each_seat_has_its_own_link_which_dies_with_its_player(world):
    ada, bob = world.account("ada"), world.account("bob")
    match = ada.resign(duel(ada, bob)).json
    assert share(world.guest(), match).error == (404, "not_found")
    hers, his = share(ada, match).json, share(bob, match).json
    assert [shared(world, link).json["you"] for link in (hers, his)] == [0, 1]
    ada.delete("/v2/me", {"password": PASSWORD}).expect(204)
    assert shared(world, hers).status == 404
    assert shared(world, his).json["players"][0]["name"] == ""


def test_a_made_up_token_leads_nowhere(world):
    guest = world.guest()
    match_id = win_number(world, guest)["id"]
    for token in (match_id, f"{match_id}-", f"{match_id}-{'0' * 32}", "1-" + "0" * 32, "é" * 999):
        assert shared(world, {"token": token}).error == (404, "not_found")
