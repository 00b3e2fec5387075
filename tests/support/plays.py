"""Short ways to finish a match, for tests that are about what happens next."""


def win_phrase(world, client, match):
    return client.move(match, type="phrase", phrase=world.phrase(match)).expect(200)


def win_number(world, client, misses=0, match=None):
    match = match or client.start("number")
    secret = world.stored(match).state["secret"]
    for _ in range(misses):
        client.move(match, type="number", number=secret % 100 + 1).expect(200)
    return client.move(match, type="number", number=secret).expect(200)


def duel(first, second, **config):
    """An unshuffled card match in which `first` is to pick."""
    match = first.start("cards", {"shuffled": False, **config})
    return second.join(match).expect(200)


def all_pages(client, target):
    items, cursor = [], ""
    while cursor is not None:
        page = client.get(target + (f"&cursor={cursor}" if cursor else "")).expect(200)
        items, cursor = items + page["items"], page["next"]
    return items


def rematch(client, match, key=None):
    headers = {"Idempotency-Key": key} if key else None
    return client.post(f"/v2/matches/{match['id']}/rematch", headers=headers)


def public_duel(first, second, picks=2, **config):
    """A public card match, in which the first `picks` turns have been taken."""
    match = first.start("cards", config, public=True)
    assert second.start("cards", config, public=True)["id"] == match["id"]
    for position in range(1, picks + 1):
        on_turn = (first, second)[first.read(match)["waitingOn"][0]]
        on_turn.move(match, type="pick", position=position).expect(200)
    return match


def of_each(match, field):
    return [player[field] for player in match["players"]]


def board(world, name, query="limit=2"):
    rows = all_pages(world.client(), f"/v2/leaderboards/{name}?{query}")
    return [(row["rank"], row["name"], row["score"]) for row in rows]


def replay(client, match):
    return client.get(f"/v2/matches/{match['id']}/replay").expect(200)


def amounts(client):
    return [row["amount"] for row in client.get("/v2/me/ledger").json["items"]]
