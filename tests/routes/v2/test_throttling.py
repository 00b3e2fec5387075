import pytest

from parlour.clock import MINUTE
from parlour.players import throttle
from tests.support.client import PASSWORD
from tests.support.stores import Passthrough


def sign_in(world, address, password=PASSWORD, username="ada", **options):
    body = {"username": username, "password": password}
    return world.client(address).post("/v2/sessions", body, **options)


def test_ten_failures_shut_one_address_out_of_one_account_for_a_while(world):
    world.account("ada", email="ada@example.com"), world.account("bob")
    logins = ["ada", "ADA@example.com"] * 5
    assert {sign_in(world, "192.0.2.9", "wrong", login).status for login in logins} == {401}
    world.clock.advance(5 * MINUTE)
    refused = sign_in(world, "192.0.2.9")
    assert (refused.error, refused.headers["Retry-After"]) == ((429, "throttled"), "600")
    assert sign_in(world, "192.0.2.10").status == 201
    assert sign_in(world, "192.0.2.9", username="bob").status == 201
    world.clock.advance(10 * MINUTE)
    assert sign_in(world, "192.0.2.9").status == 201


def test_the_cap_for_a_whole_account_spares_addresses_it_knows(sqlite_world):
    world = sqlite_world
    world.account()
    sign_in(world, "192.0.2.200").expect(201)
    for address in range(100):
        sign_in(world, f"198.51.100.{address}", "wrong").expect(401)
    assert (sign_in(world, "192.0.2.201").status, sign_in(world, "192.0.2.200").status) == (
        429,
        201,
    )


def test_a_right_guess_in_a_burst_of_wrong_ones_does_not_slip_through(sqlite_world):
    world = sqlite_world
    world.account()
    others = world.client("192.0.2.9")

    class Burst(Passthrough):
        def get(self, keys):
            items = self.store.get(keys)
            if keys[0].table == "throttles":
                for _ in range(10):
                    others.post("/v2/sessions", {"username": "ada", "password": "wrong"})
            return items

    world.wrap_store(Burst)
    assert sign_in(world, "192.0.2.9").status == 429


def test_one_ipv6_network_is_one_address(sqlite_world):
    replies = [sign_in(sqlite_world, f"2001:db8::{host}", "wrong") for host in range(11)]
    assert replies[-1].status == 429


@pytest.mark.parametrize(("proof", "status"), [("edge secret", 401), ("forged", 429)])
def test_only_our_cloudfront_may_say_whose_address_it_is(sqlite_world, proof, status):
    sqlite_world.configure(edge_secret="edge secret")
    for host in range(11):
        claimed = f"198.51.100.{host}"
        headers = {"x-parlour-edge": proof, "x-parlour-viewer": claimed, "x-forwarded-for": claimed}
        reply = sign_in(sqlite_world, "192.0.2.9", "wrong", headers=headers)
    assert reply.status == status


@pytest.mark.parametrize(
    ("cap", "path", "body"),
    [
        (throttle.GUESTS, "/v2/guests", {}),
        (throttle.ACCOUNTS, "/v2/users", {"username": "ada", "password": PASSWORD}),
        (throttle.WRONG_CODES, "/v2/matches/join", {"code": "AAAAAA"}),
    ],
)
def test_an_address_is_capped_well_above_a_class_of_forty(sqlite_world, cap, path, body):
    sqlite_world.account("ada")
    client = sqlite_world.client("192.0.2.9")
    client.token = sqlite_world.guest().token
    statuses = [client.post(path, body).status for _ in range(cap.most + 1)]
    assert statuses.index(429) == cap.most >= 5 * 40


def test_throttling_can_be_turned_off(sqlite_world):
    sqlite_world.configure(throttling=False)
    assert {sign_in(sqlite_world, "192.0.2.9", "wrong").status for _ in range(12)} == {401}
