"""Matches played to their end, and what follows one."""

from parlour_cli.console import Failure, counted
from parlour_cli.smoke.client import Client, Rejected
from parlour_cli.smoke.plans import PLANS, Json, Plan
from parlour_cli.smoke.report import passed, require

_MOST_MOVES = 60


def play(client: Client, game: str) -> Json:
    plan = PLANS.get(game, Plan())
    asked = {"game": game, "config": plan.config or {}, "bots": plan.bots}
    match: Json = client.post("/v2/matches", asked)
    for moves in range(_MOST_MOVES):
        if match["status"] == "finished":
            kept = client.get(f"/v2/matches/{match['id']}")["result"]
            require(kept == match["result"], f"The {game} match did not keep its result.")
            passed(game, f"{match['result']['reason']} after {counted(moves, 'move')}")
            return match
        match = move(client, match, plan.choose(match["view"]))
    raise Failure(f"The {game} match had not ended after {_MOST_MOVES} moves.")


def move(client: Client, match: Json, chosen: Json | None) -> Json:
    """Play a move, or resign for want of one."""
    path = f"/v2/matches/{match['id']}"
    try:
        after: Json = client.post(f"{path}/moves" if chosen else f"{path}/resign", chosen)
    except Rejected as rejected:
        if rejected.code != "match_over":  # An operator may have set a very short clock.
            raise
        after = client.get(path)
    return after


def spend(client: Client) -> None:
    match = client.post("/v2/matches", {"game": "phrase"})
    before, prices = match["coins"], match["view"]["prices"]
    match = move(client, match, {"type": "letter", "letter": min(prices, key=prices.get)})
    after = move(client, match, None)["coins"]
    total = sum(row["amount"] for row in client.get("/v2/me/ledger")["items"])
    require(
        total == after < before,
        f"A letter took {before} coins to {after}, and the ledger adds up to {total}.",
    )
    passed("coins", f"{before} to {after}, and the ledger agrees")


def practise(client: Client) -> None:
    config = {"practice": True, "seconds": 600}
    match = client.post("/v2/matches", {"game": "phrase", "config": config})
    ended = move(client, move(client, match, {"type": "letter", "letter": "T"}), None)
    require(ended["view"]["tried"] and not ended["coinChange"], "A practice letter was not free.")
    passed("practice", "a letter was free")


def share(client: Client, finished: Json) -> None:
    token = client.post(f"/v2/matches/{finished['id']}/share")["token"]
    shown = client.another().get(f"/v2/shared/{token}")
    require(shown["result"] == finished["result"], "A shared match shows another result.")
    passed("share", "the link needs no session")


def rematch(client: Client, finished: Json) -> None:
    again = client.post(f"/v2/matches/{finished['id']}/rematch")
    same = again["config"] == finished["config"]
    require(same and again["id"] != finished["id"], "A rematch is not a new match of its kind.")
    move(client, again, None)
    passed("rematch", f"of {finished['game']}")


def stats(client: Client, games: list[str]) -> None:
    played = {row["game"] for row in client.get("/v2/me/stats")["games"] if row["played"]}
    require(played >= set(games), f"The stats leave out {', '.join(sorted(set(games) - played))}.")
    passed("stats", counted(len(played), "game"))
