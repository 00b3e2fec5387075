"""The AWS bill for a whole lesson, with the wall and the phones doing as the web client does."""

import random

from benchmarks.bill import BilledWorld
from benchmarks.costs import Browser, timing
from parlour.clock import SECOND

TOP = "?top=10"
_MOST_NAMES = 200  # Up to this size, the wall reads everyone while they join.


def cents_for_lesson(members: int, rounds: int, letters: int) -> float:
    """From the guests' arrival to the report. Each round: some letters and the phrase, in 45 s."""
    world = BilledWorld()
    _lesson(world, members, rounds, letters)
    return sum(map(world.dollars_a_million, world.used)) / 10_000


def _lesson(world: BilledWorld, members: int, rounds: int, letters: int) -> None:
    """The wall reads after every push, though the library would cover several with one read."""
    luck, host = random.Random(0), world.account("teacher")
    asked = {"title": "Week 3", "game": "phrase", "rounds": rounds}
    room = host.post("/v2/rooms", asked).expect(201)
    path = f"/v2/rooms/{room['id']}"
    wall, phones = Browser(world, host, path), []
    for number in range(members):
        entry = {"code": room["code"], "name": f"P{number}", "device": luck.randbytes(16).hex()}
        (guest := world.guest()).post(f"/v2/rooms/join{TOP}", entry).expect(200)
        phones.append(Browser(world, guest, path + TOP))
        wall.path = path if number <= _MOST_NAMES else path + TOP
        _follow_pushes(wall)
    wall.path, pages = path + TOP, [wall, *phones]
    for round_ in range(1, rounds + 1):
        _pass_time(world, pages, 15 * SECOND)
        for phone in phones:  # A member who waits for a round pings between two reads.
            phone.ping()
        host.post(f"{path}/next", {"round": round_}).expect(200)
        wall.read()
        _follow_pushes(*pages)
        matches = {phone: phone.client.post(f"{path}/play").expect(200) for phone in phones}
        _pass_time(world, pages, 45 * SECOND)
        for phone, match in matches.items():
            for letter in luck.sample("TNSHRDLCMW", letters):
                phone.client.move(match, type="letter", letter=letter).expect(200)
            phone.client.move(match, type="phrase", phrase=world.phrase(match)).expect(200)
            phone.read()
            _follow_pushes(wall)
        _follow_pushes(*pages)
    report = host.get(f"{path}/report").expect(200)
    assert [each["solved"] for each in report["rounds"]] == [members] * rounds
    for page in pages:
        page.leave()


def _pass_time(world: BilledWorld, pages: list[Browser], time: int) -> None:
    world.worker.wait(time)
    for page in pages:
        page.wait(time, timing("livePoll"))


def _follow_pushes(*pages: Browser) -> None:
    for page in pages:
        if page.heard():
            page.read()
