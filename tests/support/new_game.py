"""Playing the game that `parlour games new` writes."""

from itertools import product


def dig_up_the_treasure(post, game):
    """The finished match. `post(path, body)` gives the JSON of a signed-in player's request."""
    match = post("/v2/matches", {"game": game})
    for x, y in product(range(5), repeat=2):
        assert match["view"]["treasure"] is None
        match = post(f"/v2/matches/{match['id']}/moves", {"type": "dig", "x": x, "y": y})
        if match["result"]:
            break
    assert match["result"] == {"reason": "found", "winners": [0]}
    return match
