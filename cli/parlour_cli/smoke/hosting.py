"""A teacher's steps: a pack from a file, and a room that plays it."""

from base64 import b64encode

from parlour_cli.smoke.client import Client
from parlour_cli.smoke.playing import move
from parlour_cli.smoke.report import passed, require

_PHRASE, _HINT = "otter", "It swims"


def own_pack(host: Client) -> str:
    file = b64encode(f"word,hint\n{_PHRASE},{_HINT}\n".encode()).decode()
    read = host.post("/v2/packs/preview", {"file": file})["phrases"]
    phrases = [{"text": phrase["text"], "hint": phrase["hint"]} for phrase in read]
    require(phrases == [{"text": _PHRASE, "hint": _HINT}], f"A file was read as {phrases}.")
    pack: str = host.post("/v2/packs", {"title": "Smoke test", "phrases": phrases})["id"]
    match = host.post("/v2/matches", {"game": "phrase", "config": {"pack": pack, "seconds": 600}})
    require(match["view"]["hint"] == _HINT, "A match on an own pack shows another hint.")
    move(host, match, None)
    passed("own pack", "read from a file, saved and played")
    return pack


def room(host: Client, pupil: Client, pack: str) -> None:
    asked = {"title": "Smoke test", "game": "phrase", "config": {"pack": pack}, "seconds": 600}
    made = host.post("/v2/rooms", asked)
    path = f"/v2/rooms/{made['id']}"
    pupil.post("/v2/rooms/join", {"code": made["code"], "name": "Pupil"})
    host.post(f"{path}/next", {"round": 1})
    move(pupil, pupil.post(f"{path}/play"), {"type": "phrase", "phrase": _PHRASE})
    host.call("PATCH", path, {"endRound": 1})
    told = host.get(f"{path}/report")["rounds"][0]
    require(told["solved"] == 1 and told["answer"], f"A round that was solved is told as {told}.")
    host.call("DELETE", path)
    passed("room", "a round, and its report")
