"""What the wall, the report and each member learn of a round, and when."""

import csv
import io
import json

import pytest

from parlour.clock import SECOND, ManualClock
from parlour.games.minesweeper.grid import from_hex
from parlour.games.quiz.rules import Quiz
from parlour.storage.sqlite import SqliteStore
from parlour.testing.sockets import FakeSockets
from tests.support.rooms import Classroom, QuizRoom
from tests.support.world import START, World


def counts(given):
    return [(each["text"], each["count"]) for each in given]


def rows(room):
    return list(csv.reader(io.StringIO(room.report("?format=csv").text[1:])))


def round_of(room, answers):
    """The members, after a first round in which they gave these answers."""
    pupils = [room.pupil(f"Pupil {n}") for n in range(len(answers))]
    room.start(1)
    for pupil, text in zip(pupils, answers, strict=True):
        room.answer(pupil, text)
    return pupils


def test_the_puzzle_is_of_a_round_that_has_begun_and_is_set_up_once(world, monkeypatch):
    room = QuizRoom(world)
    ann = room.pupil("Ann")
    assert room.read()["puzzle"] is None
    assert "France" not in room.report().text + ann.get(f"{room.path}/answers").text
    puzzle = room.start(1).json["puzzle"]
    assert (puzzle["question"], puzzle["choices"]) == (
        "France",
        room.play(ann).json["view"]["choices"],
    )
    monkeypatch.setattr(Quiz, "start", None)
    assert room.change(endRound=1).json["puzzle"] == room.read(ann)["puzzle"] == puzzle


def test_homework_shows_each_member_only_the_puzzle_that_they_have_opened(world):
    room = QuizRoom(world, pace="own")
    ann, bob = room.pupil("Ann"), room.pupil("Bob")
    room.play(ann)
    assert room.read(ann)["puzzle"]["question"] == "France"
    assert room.read(bob)["puzzle"] is room.read()["puzzle"] is None
    assert bob.get(f"{room.path}/answers").json["rounds"] == []


class TestTwins:
    """Two lessons that show the same choices, and differ only in which of them is right."""

    def all_that_is_said(self, monkeypatch, right, end):
        choices = ["Lima", "Nairobi", "Paris", "Tokyo"]
        monkeypatch.setattr(Quiz, "_choices", lambda *_: choices)
        store = SqliteStore(":memory:", clock := ManualClock(START))
        sockets = FakeSockets(world := World(store, clock))
        host, wrong = world.account("teacher"), [city for city in choices if city != right]
        pack = {"title": "T", "phrases": [{"text": right, "hint": "Which?", "wrong": wrong}]}
        config = {"pack": host.post("/v2/packs", pack).json["id"]}
        room = Classroom(world, host, game="quiz", config=config, teams=2)
        pupils = [room.pupil(name) for name in ("Ann", "Bob", "Cat", "Slow")]
        heard = [sockets.listen(client) for client in (host, *pupils)]
        replies = [room.start(1)]
        for pupil, choice in zip(pupils, (2, 0, 0), strict=False):
            match = room.play(pupil).json
            clock.advance(SECOND)
            replies += [pupil.move(match, type="answer", choice=choice), room.play(pupil)]
            parts = ("", "/replay", "/review")
            replies += [pupil.get(f"/v2/matches/{match['id']}{part}") for part in parts]
            replies += [pupil.get(path) for path in ("/v2/matches", "/v2/me", "/v2/me/stats")]
        if end:
            room.change(endRound=1)
        for client in (host, *pupils):
            parts = ("", "?top=2", "?top=20", "/answers", "/report", "/report?format=csv")
            replies += [client.get(f"{room.path}{part}") for part in parts]
        replies.append(host.post(f"{room.path}/practice", {}))
        store.close()
        said = [(reply.status, reply.headers, reply.text) for reply in replies]
        # A commitment is a digest that also covers the seed, so it cannot be tried against.
        return json.dumps([said, [each.received() for each in heard]]).replace(
            match["commitment"], ""
        )

    @pytest.mark.parametrize("end", [False, True])
    def test_nothing_tells_them_apart_until_the_round_ends(self, monkeypatch, end):
        one, other = (self.all_that_is_said(monkeypatch, city, end) for city in ("Lima", "Paris"))
        assert (one.split(",") != other.split(",")) == end
        assert r"\"type\":\"room\"" in one or '"type": "room"' in one


def test_the_wall_and_the_report_say_how_the_class_answered(world):
    room = QuizRoom(world)
    slow = room.pupil("Slow")
    [ann, *_] = round_of(room, ["Lima", "Paris", "Lima", "Tokyo"])
    room.play(slow)
    wall, report = room.read(), room.report().json
    assert (wall["size"], wall["doneCount"], wall["outcome"]) == (5, 4, None)
    assert (report["rounds"][0]["question"], report["rounds"][0]["given"]) == ("France", None)
    assert [row[5] for row in rows(room)[1:]] == [*["answered"] * 4, "playing"]
    assert (room.read(ann)["result"]["state"], room.read(ann)["result"]["given"]) == (
        "answered",
        "Lima",
    )

    outcome, report = room.change(endRound=1).json["outcome"], room.report().json
    assert (outcome["played"], outcome["solved"], room.read(ann)["outcome"]) == (5, 1, None)
    for each in (outcome, report["rounds"][0]):
        assert counts(each["given"]) == [("Lima", 2), ("Paris", 1), ("Tokyo", 1)]
        assert counts(each["wrong"]) == [("Lima", 2), ("Tokyo", 1)]
    assert [(row[0], row[5], row[9]) for row in rows(room)] == [
        ("Rank", "Round 1: Paris", "Answer in round 1"),
        ("1", "0", "Paris"),
        ("2", "missed", "Lima"),
        ("2", "missed", "Lima"),
        ("2", "missed", "Tokyo"),
        ("2", "missed", ""),
    ]


def test_members_cannot_write_on_the_wall(world):
    room = QuizRoom(world, mode="typed")
    round_of(room, ["paris", "Lyon", "lyon", "Lyon", "=1+1", *["fuck", "Pupil smells"] * 2])
    assert counts(room.read()["outcome"]["given"]) == [("Lyon", 3), ("paris", 1)]
    assert len(room.report().json["rounds"][0]["wrong"]) == 4
    assert "'=1+1" in [row[-1] for row in rows(room)]


def test_a_winner_cannot_write_on_the_wall_either(world):
    quiz = QuizRoom(world)
    config = {"pack": quiz.pack, "mode": "typed", "questions": 3}
    room = Classroom(world, quiz.host, game="quiz", config=config, rounds=1, shuffle=False)
    ann = room.pupil("Ann")
    room.start(1)
    for text in ("Paris", "Lima", "fuck"):
        room.answer(ann, text)
    assert (room.read()["outcome"]["solved"], room.read()["outcome"]["given"]) == (1, [])


def test_a_list_of_matches_has_the_verdict_once_the_round_has_ended(world):
    room = QuizRoom(world)
    room.pupil("Slow")
    pupils = round_of(room, ["Paris", "Lima"])

    def listed():
        items = [pupil.get("/v2/matches").json["items"][0] for pupil in pupils]
        return [(each["result"]["reason"], each["players"][0]["outcome"]) for each in items]

    assert listed() == [("answered", None)] * 2
    room.start(2)
    assert listed() == [("solved", "won"), ("missed", "lost")]


def test_two_choices_that_differ_by_case_are_counted_apart(world):
    host, entry = world.account(), {"text": "isst", "hint": "He eats", "wrong": ["Essen", "essen"]}
    pack = host.post("/v2/packs", {"title": "T", "phrases": [entry]}).json["id"]
    room = Classroom(world, host, game="quiz", config={"pack": pack})
    round_of(room, ["Essen", "essen"])
    for each in (room.read()["outcome"], room.report().json["rounds"][0]):
        assert counts(each["wrong"]) == [("Essen", 1), ("essen", 1)]


def test_a_deleted_members_answers_go(world):
    room = QuizRoom(world, mode="typed")
    [ann] = round_of(room, ["I am Ann Lee"])
    ann.delete("/v2/me").expect(204)
    assert "Ann Lee" not in str(world.items("matches"))


def test_a_wrong_phrase_is_noted_although_its_match_is_never_read_again(world, room):
    ann = room.pupil("Ann")
    room.start(1)
    match = room.play(ann).json
    for move in ({"phrase": "stoat"}, {"phrase": "other"}, {"letter": "T"}):
        ann.move(match, type=next(iter(move)), **move).expect(200)
    room.change(endRound=1)
    assert counts(room.report().json["rounds"][0]["wrong"]) == [("other", 1)]


@pytest.mark.parametrize("show", [False, True])
def test_a_member_reviews_their_homework(world, show):
    room = QuizRoom(world, pace="own", showAnswers=show)
    ann = room.pupil("Ann")
    room.answer(ann, "Paris")
    room.answer(ann, "Tokyo")
    room.play(ann)

    def review():
        rounds = ann.get(f"{room.path}/answers").expect(200)["rounds"]
        return [(r["question"], r["result"]["given"], r["answer"]) for r in rounds]

    missed = "Peru", "Tokyo", "Lima" if show else None
    assert review() == [("France", "Paris", "Paris"), missed, ("Kenya", None, None)]
    assert "Paris" not in room.report().text
    room.change(closed=True)
    assert review()[1:] == [("Peru", "Tokyo", "Lima"), ("Kenya", None, "Nairobi")]
    assert room.host.get(f"{room.path}/answers").status == 404


def test_minesweepers_sheet_is_in_seconds(world):
    room = Classroom(world, game="minesweeper", rounds=1)
    ann = room.pupil("Ann")
    room.start(1)
    match = room.play(ann).json
    ann.move(match, type="reveal", x=4, y=4)
    world.clock.advance(12_300)
    mines = from_hex(world.stored(match).state["mines"])
    for y, x in (divmod(cell, 9) for cell in range(81) if cell not in mines):
        ann.move(match, type="reveal", x=x, y=y)
    assert rows(room)[0][3:] == ["Score (seconds)", "Seconds", "Round 1 (seconds)"]
    assert rows(room)[1][3:] == ["12", "12", "12"]


class TestPractice:
    def lesson(self, world, host, pack):
        """Ann misses the first round, both miss the second, and the fourth is still in play."""
        config = {"pack": pack, "mode": "typed"}
        room = Classroom(world, host, game="quiz", config=config, shuffle=False)
        ann, bob = room.pupil("Ann"), room.pupil("Bob")
        for round_, answers in enumerate([("x", "uno"), ("x", "x"), ("tres", "tres")], 1):
            room.start(round_)
            room.answer(ann, answers[0])
            room.answer(bob, answers[1])
        room.start(4)
        room.answer(ann, "x")
        return room

    @pytest.mark.parametrize("own", [True, False])
    def test_it_has_what_was_missed_and_no_more_of_another_persons_pack(self, world, own):
        author, words = world.account("author"), ["uno", "dós", "tres", "cuatro"]
        phrases = [{"text": w, "hint": f"No. {n}", "also": [f"{w}s"]} for n, w in enumerate(words)]
        pack = author.post("/v2/packs", {"title": "N", "language": "es", "phrases": phrases})
        room = self.lesson(world, author if own else world.account("other"), pack.json["id"])
        made = room.host.post(f"{room.path}/practice", {}).expect(201)
        assert (made["title"], made["language"]) == ("Week 3", "es")
        assert [(e["text"], e["hint"], e.get("also", [])) for e in made["phrases"]] == [
            ("dós", "No. 1", ["dóss"] * own),
            ("uno", "No. 0", ["unos"] * own),
        ]

    def test_one_missed_word_is_enough_for_a_quiz(self, world):
        room = QuizRoom(world)
        round_of(room, ["Lima"])
        pack = room.host.post(f"{room.path}/practice", {"title": "Again"}).expect(201)
        assert "Paris" in room.host.start("quiz", {"pack": pack["id"]})["view"]["choices"]

    def test_it_needs_a_pack_and_something_missed(self, world):
        room = QuizRoom(world)
        [ann] = round_of(room, ["Paris"])
        assert room.host.post(f"{room.path}/practice", {}).error == (409, "nothing_missed")
        assert ann.post(f"{room.path}/practice", {}).status == 404
        numbers = Classroom(world, room.host, game="number")
        assert room.host.post(f"{numbers.path}/practice", {}).status == 422
