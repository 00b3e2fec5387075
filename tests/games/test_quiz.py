import ast
import json
from pathlib import Path

import pytest

from parlour.clock import SECOND
from parlour.games import quiz
from parlour.packs.playable import Entry
from parlour.packs.publishing import Publisher
from tests.support.rooms import Classroom

ITALIAN = [Entry("è", "is"), Entry("e", "and"), Entry("o", "or"), Entry("ho", "I have")]


def pack(world, entries, language="it"):
    Publisher(world.ctx, world.store, "mine").add(entries, language=language)
    return {"pack": "mine"}


def right_answer(world, match):
    return world.stored(match).setup.questions[match["view"]["number"] - 1]["text"]


def choose(world, client, match, rightly):
    right = match["view"]["choices"].index(right_answer(world, match))
    choice = right if rightly else (right + 1) % len(match["view"]["choices"])
    return client.move(match, type="answer", choice=choice).expect(200)


def choices_by_question(client, config):
    match, found = client.start("quiz", {**config, "questions": 50}), {}
    while not match["result"]:
        found[match["view"]["question"]] = sorted(match["view"]["choices"])
        match = client.move(match, type="answer", choice=0).expect(200)
    return found


def test_it_imports_only_what_the_manual_makes_public():
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    files = Path(quiz.__file__).parent.glob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    assert not [node for node in nodes if isinstance(node, ast.Import)]
    used = {
        (node.module, alias.name)
        for node in nodes
        if isinstance(node, ast.ImportFrom) and node.module.startswith("parlour")
        for alias in node.names
        if not node.module.startswith(quiz.__name__)
    }
    used -= {("parlour.errors", "Coded")}  # A plain string, but one that the web client translates.
    assert used
    assert {use for use in used if not all(f"`{name}`" in manual for name in use)} == set()


@pytest.mark.parametrize(("right", "winners", "score"), [(5, [], None), (6, [0], 4)])
def test_more_than_half_wins_and_the_score_is_the_number_wrong(world, right, winners, score):
    ada = world.guest()
    match = ada.start("quiz")
    for number in range(10):
        view, answer = match["view"], right_answer(world, match)
        assert (view["number"], view["of"], len(set(view["choices"]))) == (number + 1, 10, 4)
        match = choose(world, ada, match, number < right)
        last = match["view"]["answered"][-1]
        assert (last["question"], last["answer"]) == (view["question"], answer)
        assert last["right"] == (last["given"] == answer) == (number < right)
    assert (match["result"]["winners"], match["score"]) == (winners, score)


def test_a_question_that_runs_out_is_wrong_and_a_late_answer_is_not_the_next_ones(world):
    ada = world.guest()
    match = ada.start("quiz", {"questions": 2})
    world.clock.sleep(20 * SECOND)
    assert ada.move(match, type="answer", choice=0, number=1).error == (409, "question_over")
    view = ada.read(match)["view"]
    assert (view["number"], [(a["given"], a["right"]) for a in view["answered"]]) == (
        2,
        [(None, False)],
    )


@pytest.mark.parametrize(
    ("mode", "moves"),
    [
        ("choices", [{}, {"choice": 4}, {"choice": -1}, {"text": "a"}, {"choice": 0, "text": "a"}]),
        ("typed", [{"choice": 0}, {"text": " "}, {"text": "a" * 201}]),
    ],
)
def test_a_bad_move_does_not_use_up_the_try(world, mode, moves):
    ada = world.guest()
    match = ada.start("quiz", {"mode": mode})
    assert {ada.move(match, type="answer", **move).status for move in moves} == {422}
    assert ada.read(match)["view"]["answered"] == []


def test_choices_that_differ_by_an_accent_are_both_offered_and_judged_apart(world):
    ada, config = world.guest(), pack(world, ITALIAN)
    match = ada.start("quiz", config)
    while not match["result"]:
        view = match["view"]
        assert (view["of"], sorted(view["choices"])) == (4, ["e", "ho", "o", "è"])
        match = ada.move(match, type="answer", choice=view["choices"].index("e")).expect(200)
    assert [a["question"] for a in match["view"]["answered"] if a["right"]] == ["and"]


def test_no_borrowed_choice_would_be_right_and_a_small_pack_gives_fewer(world):
    entries = [
        Entry("sofa", "divano", also=("couch",)),
        Entry("settee", "Divano"),
        Entry("Couch", "lettino"),
        Entry("bed", "letto"),
        Entry("yes", "sì", wrong=("no",)),
    ]
    found = choices_by_question(world.guest(), pack(world, entries, "en"))
    assert (found["divano"], found["sì"]) == (["bed", "sofa", "yes"], ["no", "yes"])


def test_no_two_choices_are_twins_as_then_both_would_be_known_to_be_wrong(world):
    twins = [
        Entry("sofa", "divano"),
        Entry("couch", "divano"),
        Entry("Bed", "a"),
        Entry("bed", "b"),
    ]
    found = choices_by_question(world.guest(), pack(world, [*twins, Entry("cat", "gatto")], "en"))
    meanings = sorted(text.lower().replace("couch", "sofa") for text in found["gatto"])
    assert meanings == ["bed", "cat", "sofa"]


def test_a_year_is_offered_among_years(world):
    years = [Entry(str(year), f"When was event {year - 1860}?") for year in range(1861, 1865)]
    found = choices_by_question(world.guest(), pack(world, ITALIAN + years))
    assert found["When was event 1?"] == ["1861", "1862", "1863", "1864"]


def test_a_pack_that_makes_no_quiz_is_refused_with_the_reason(world):
    ada, one = world.guest(), pack(world, ITALIAN[:1])
    for config, words in ((one, "too few different answers"), ({"pack": "demo"}, "no hints")):
        refused = ada.post("/v2/matches", {"game": "quiz", "config": config}).expect(422)
        assert words in refused["detail"]
    assert ada.start("quiz", {**one, "mode": "typed"})["view"]["choices"] is None


@pytest.mark.parametrize(("strict", "right"), [(False, True), (True, False)])
def test_any_entry_with_the_same_hint_is_a_right_typed_answer(world, strict, right):
    config = pack(world, [Entry("però", "but"), Entry("ma", "but"), Entry("bensì", "But")])
    ada = world.guest()
    match = ada.start("quiz", {**config, "mode": "typed", "strict": strict})
    for text in ("Ma!", "bensì", "pero"):
        match = ada.move(match, type="answer", text=text).expect(200)
    assert [each["right"] for each in match["view"]["answered"]] == [True, True, right]


def test_the_right_choice_is_in_every_place(world):
    ada, places = world.guest(), []
    match = ada.start("quiz", {"questions": 40})
    while not match["result"]:
        places.append(match["view"]["choices"].index(right_answer(world, match)))
        match = choose(world, ada, match, rightly=True)
    assert set(places) == {0, 1, 2, 3}


def test_a_round_is_one_question_in_one_order_on_the_rooms_clock(world):
    room = Classroom(world, game="quiz", seconds=90)
    pupils = [room.pupil("Kim"), room.pupil("Lee")]
    room.start(1).expect(200)
    first, second = (room.play(pupil).expect(200) for pupil in pupils)
    assert (first["view"], first["view"]["of"]) == (second["view"], 1)
    assert first["config"]["pack"] == "room"
    world.clock.sleep(89 * SECOND)
    assert choose(world, pupils[0], first, rightly=True)["movesMade"] == 1


def all_that_is_told(pupil, match):
    """Every reply about the match, without what names the pupil or their choice."""
    path = f"/v2/matches/{match['id']}"
    read = pupil.get(path)
    replies = [
        read,
        pupil.get("/v2/matches"),
        pupil.get(f"{path}/replay"),
        pupil.post(f"{path}/share"),
        pupil.post(f"{path}/watch"),
        pupil.resign(match),
        pupil.move(match, type="answer", choice=0),
    ]
    told = json.dumps([match, *(reply.json for reply in replies), read.headers["ETag"]])
    for own in (match["id"], match["players"][0]["playerId"]):
        told = told.replace(own, "")
    return told.replace(f'"given": "{match["view"]["answered"][0]["given"]}"', "")


def test_a_right_and_a_wrong_answer_look_alike_until_the_round_ends(world):
    room = Classroom(world, game="quiz")
    kim, lee, slow = (world.guest(name="Pupil") for _ in range(3))
    for pupil, name in ((kim, "Kim"), (lee, "Lee"), (slow, "Max")):
        room.join(pupil, name).expect(200)
    room.start(1).expect(200)
    right = choose(world, kim, room.play(kim).expect(200), rightly=True)
    wrong = choose(world, lee, room.play(lee).expect(200), rightly=False)

    assert right["result"] == {"reason": "answered", "winners": []}
    assert all_that_is_told(kim, right) == all_that_is_told(lee, wrong)

    room.play(slow).expect(200)
    world.clock.sleep(60 * SECOND)
    assert slow.get("/v2/matches").json["items"][0]["result"]["reason"] == "timeout"
    right, wrong, answer = kim.read(right), lee.read(wrong), right_answer(world, right)
    assert (right["result"]["winners"], right["score"], wrong["result"]["winners"]) == ([0], 0, [])
    shown = [match["view"]["answered"][0] for match in (right, wrong)]
    assert [(each["right"], each["answer"]) for each in shown] == [(True, answer), (False, answer)]


def test_homework_gives_the_verdict_at_once_but_keeps_the_answer(world):
    room = Classroom(world, game="quiz", pace="own")
    kim = room.pupil("Kim")
    [shown] = choose(world, kim, room.play(kim).expect(200), rightly=False)["view"]["answered"]
    assert (shown["right"], shown["answer"]) == (False, None)
    assert choose(world, kim, room.play(kim).expect(200), rightly=True)["result"]["winners"] == [0]
