"""Entries in any script, with other answers and wrong choices, in both kinds of pack."""

import json

import pytest

from parlour.errors import Refused
from parlour.games.spelling.alphabets import ALPHABETS
from parlour.packs.drawing import open_source
from parlour.packs.playable import Entry, Rule
from parlour.packs.pricing import language_prices
from parlour.packs.publishing import Publisher
from parlour_cli.dumps import envelope
from parlour_cli.dumps.entries import Pack, entries_in, lines_of
from tests.support.commands import failure, parlour, run, world_in
from tests.support.packs import WatchedStore, phrases
from tests.support.rooms import Classroom

SWIM = Entry("(to) swim", "nadar", ("paddle", "swim"), ("sink",))
QUIZ_ONLY = [Entry("1492", "A year", wrong=("1066", "1789")), Entry("山", "Hill"), Entry("à", "To")]
MIXED = [QUIZ_ONLY[0], SWIM, QUIZ_ONLY[1], Entry("heron"), QUIZ_ONLY[2], Entry("otter", "Furry")]
DRAWN = ["(to) swim", "heron", "otter"]
LONG = "The otter drinks tea at the riverside "


def as_json(entries):
    return json.loads(json.dumps([entry._asdict() for entry in entries]))


def save(client, entries):
    return client.post("/v2/packs", {"title": "Week 1", "phrases": as_json(entries)})


def publisher(world):
    return Publisher(world.ctx, world.store, "week")


@pytest.fixture(params=["own", "operator's"])
def pack_of(request, world):
    def make(entries):
        if request.param == "own":
            return {"pack": save(world.account("owner"), entries).expect(201)["id"]}
        publisher(world).add(entries)
        return {"pack": "week"}

    return make


def test_an_own_pack_keeps_its_entries_and_says_what_each_game_can_use(world):
    ada = world.account()
    pack = save(ada, MIXED).expect(201)
    assert (pack["phrases"], pack["playable"]) == (as_json(MIXED), {"phrase": 3, "quiz": 5})
    path = f"/v2/packs/{pack['id']}"
    ada.put(path, {"title": "Week 2", "phrases": as_json(QUIZ_ONLY), "version": 1}).expect(200)
    assert ada.get(path).json["phrases"] == as_json(QUIZ_ONLY)
    assert ada.get("/v2/packs").json["items"][0]["playable"] == {"phrase": 0, "quiz": 3}


def test_an_operators_pack_keeps_its_order_and_says_what_each_game_can_use(world):
    publisher(world).add(MIXED[:3])
    publisher(world).add(MIXED[3:])
    assert publisher(world).entries() == MIXED
    [pack] = [p for p in world.client().get("/v2/games").json["packs"] if p["name"] == "week"]
    assert (pack["size"], pack["playable"]) == (6, {"phrase": 3, "quiz": 5})


def test_each_limit_names_its_field(world):
    most = Entry("x" * 100, "Hint", tuple("abcdefghij"), (*"klmn", "o" * 100))
    bad = [
        ("text", Entry("1492")),
        ("text", Entry(" ", "Blank")),
        ("text", most._replace(text="山" * 101)),
        ("text", most._replace(text="a\u202eb")),
        ("also", most._replace(also=(*most.also, "z"))),
        ("also", most._replace(also=("z" * 101,))),
        ("wrong", most._replace(wrong=(*most.wrong, "z"))),
        ("wrong", most._replace(wrong=("z\x00",))),
        ("wrong", most._replace(wrong=("a",))),
    ]
    errors = save(world.account(), [*(entry for _, entry in bad), most]).expect(422)["errors"]
    assert [e["path"] for e in errors] == [f"phrases.{n}.{f}" for n, (f, _) in enumerate(bad)]


def test_other_answers_and_wrong_choices_count_towards_the_size_of_a_pack(world):
    ada, lists = world.account(), {"also": ("a" * 100, "b" * 100), "wrong": ("c" * 100,)}
    entries = [Entry(str(number), "A number") for number in range(1000)]
    [error] = save(ada, [entry._replace(**lists) for entry in entries]).expect(422)["errors"]
    assert "300 KB" in error["message"]
    save(ada, entries).expect(201)


@pytest.mark.parametrize(
    ("pack", "first", "second", "repeats"),
    [
        ("week", Entry("seal", "Animal"), Entry("seal", "Stamp"), False),
        ("week", Entry("seal", "Animal"), Entry("seal"), False),
        ("week", Entry("seal", "Animal"), Entry("seal", "Animal", ("pup",)), True),
        ("week", Entry("ou", "Word"), Entry("où", "Word"), False),
        ("week", Entry("2.5", "Number"), Entry("25", "Number"), False),
        ("week", Entry("cote"), Entry("côte"), False),
        ("week", Entry("Côte, d'or"), Entry("co\u0302te dor!"), True),
        ("week", Entry(LONG + "cafe"), Entry(LONG + "café"), True),
        ("standard", Entry(LONG + "cafe"), Entry(LONG + "café", "Dropped"), True),
    ],
)
def test_a_repeat_has_the_same_text_and_hint(pack, first, second, repeats):
    assert WatchedStore().pack(pack).add([first, second]).repeats == repeats


def test_accents_always_count_in_an_own_pack(world):
    pack = save(world.account(), [Entry(LONG + "cafe"), Entry(LONG + "café"), SWIM, SWIM])
    assert pack.expect(201)["size"] == 3


def test_a_pack_with_other_answers_is_never_played_for_coins():
    store, entry = WatchedStore(), Entry(LONG + "cafe", also=("tea",))
    store.pack().add([entry])
    assert store.header().practice_only
    assert "cannot take" in Rule.of("standard", "en").entry_fault(entry)
    store.pack("standard").add([entry])
    assert store.pack("standard").entries() == [Entry(entry.text)]


def test_prices_are_counted_only_from_different_phrases_that_can_be_drawn():
    store = WatchedStore()
    store.pack().add([Entry(text, str(n)) for n in range(60) for text in ("jazz", f"zz山{n}")])
    assert store.pack().prices() == language_prices(ALPHABETS["en"])


def test_a_player_meets_each_playable_entry_once_before_any_repeat(world, pack_of):
    config, guest = pack_of(MIXED), world.guest()
    met = [world.phrase(guest.start("phrase", config)) for _ in range(6)]
    assert sorted(met[:3]) == sorted(met[3:]) == DRAWN


@pytest.mark.parametrize("shuffle", [False, True])
def test_a_room_has_a_round_for_each_playable_entry(world, pack_of, shuffle):
    asked = {"game": "phrase", "config": pack_of(MIXED), "shuffle": shuffle}
    room = Classroom(world, **asked)
    pupil, met = room.pupil("Kim"), []
    for number in (1, 2, 3):
        room.start(number).expect(200)
        met.append(world.phrase(room.play(pupil).expect(200)))
    assert (sorted(met) if shuffle else met) == DRAWN
    refused = room.host.post("/v2/rooms", {"title": "More", "rounds": 4, **asked})
    assert "only 3 that this game can play" in refused.expect(422)["errors"][0]["message"]


def test_a_pack_with_nothing_to_play_is_refused(world, pack_of):
    asked, ada = {"game": "phrase", "config": pack_of(QUIZ_ONLY)}, world.account()
    for reply in (ada.post("/v2/matches", asked), ada.post("/v2/rooms", asked | {"title": "A"})):
        [error] = reply.expect(422)["errors"]
        assert error["path"] == "config.pack"
        assert "can play none" in error["message"]


def test_a_draw_reads_as_little_from_a_mixed_pack_as_from_any_other():
    store = WatchedStore()
    store.pack().add([*(Entry(str(number), "A number") for number in range(50)), *phrases(1)])
    store.reads.clear()
    assert open_source(store.ctx, "quiz").rows([0])[0].text == phrases(1)[0]
    assert store.reads == [2, 1]


def test_another_answer_is_secret_wins_and_is_covered_by_the_commitment(world, pack_of):
    ada = world.account()
    match = ada.start("phrase", pack_of([SWIM]))
    replay_path = f"/v2/matches/{match['id']}/replay"
    missed = ada.move(match, type="phrase", phrase="sink").expect(200)
    ada.move(match, type="letter", letter="í").expect(200)
    shown = [match, missed, ada.read(match), ada.get("/v2/matches").json, ada.get(replay_path).json]
    assert "paddle" not in json.dumps(shown)

    assert ada.move(match, type="phrase", phrase="Paddle").json["result"]["reason"] == "solved"

    replay = ada.get(replay_path).expect(200)
    assert (replay["rulesVersion"], replay["setup"]["draw"]["also"]) == (3, ["paddle", "swim"])
    verify = ("verify", "-", "--commitment", match["commitment"])
    assert "holds" in parlour(*verify, stdin=json.dumps(replay))
    replay["setup"]["draw"]["also"].append("float")
    assert run(*verify, stdin=json.dumps(replay)).exit_code == 1


def test_a_dump_carries_entries_and_a_walk_goes_on(tmp_path):
    old, new, dump = tmp_path / "old", tmp_path / "new", tmp_path / "dump.jsonl.gz"
    before = world_in(old)
    publisher(before).add(MIXED)
    ada = before.account()
    own = save(ada, MIXED).expect(201)
    met = [before.phrase(ada.start("phrase", {"pack": "week"}))]

    parlour("dump", dump, "--data", old)
    parlour("load", dump, "--data", new)

    after = world_in(new, seed=1)
    ada = after.client().sign_in("ada")
    met += [after.phrase(ada.start("phrase", {"pack": "week"})) for _ in range(2)]
    assert (publisher(after).entries(), sorted(met)) == (MIXED, DRAWN)
    assert ada.get(f"/v2/packs/{own['id']}").json == own


def test_the_commands_list_entries_and_remove_only_the_one_that_is_named(tmp_path):
    world, where = world_in(tmp_path), ("--pack", "week", "--data", tmp_path)
    seals = [Entry("seal", "Animal"), Entry("seal", "Stamp"), Entry("seal")]
    publisher(world).add([SWIM, Entry("25", "Number"), *seals, Entry("cote"), Entry("côte")])
    assert "7 phrases, with hints, 6 for the phrase game" in parlour("phrases", "packs", *where[2:])

    assert "'seal' --hint 'Stamp'" in failure("phrases", "remove", "seal", *where)
    assert "no such phrase" in failure("phrases", "remove", "2.5", *where)
    for named in (["SEAL", "--hint", "Stamp"], ["seal", "--hint", ""], ["côte"], ["25"]):
        parlour("phrases", "remove", *named, *where)

    assert parlour("phrases", "list", *where) == "(to) swim\nseal\ncote\n"
    assert parlour("phrases", "list", "--csv", *where).splitlines() == [
        "\ufefftext,hint,also 1,also 2,wrong 1",
        "'(to) swim,nadar,paddle,swim,sink",
        "seal,Animal,,,",
        "cote,,,,",
    ]


def test_removing_a_word_with_an_accent_never_takes_the_word_without():
    pack = WatchedStore().pack()
    pack.add([Entry("sí", "yes"), Entry("si", "if"), Entry("té", "tea")], language="es")
    assert pack.remove("SÍ") == "sí"
    with pytest.raises(Refused, match="no such phrase"):
        pack.remove("sí")
    assert pack.remove("te") == "té"


def test_a_dump_of_the_largest_entries_can_be_read(tmp_path):
    wide = "\U00020000" * 100  # Each takes 12 bytes in a dump.
    entries = [Entry(wide, wide * 2, (wide,) * 10, (wide,) * 5)] * 800
    envelope.write(tmp_path / "dump", lines_of(Pack("week", "a" * 16, {}, entries)), 0)
    with envelope.opened(tmp_path / "dump") as dump:
        assert [len(pack.phrases) for pack in entries_in(dump)] == [800]


def test_another_answer_wins_a_round_and_stays_secret_while_others_play(world, pack_of):
    room = Classroom(world, game="phrase", config=pack_of([SWIM._replace(also=("paddle", "dip"))]))
    kim, lee = room.pupil("Kim"), room.pupil("Lee")
    shown = [room.made, room.start(1).expect(200), room.play(lee).expect(200)]
    match = room.play(kim).expect(200)
    won = kim.move(match, type="phrase", phrase="dip").expect(200)
    assert won["result"]["reason"] == "solved"

    own = [f"/v2/matches/{match['id']}{end}" for end in ("", "/replay", "/review")]
    for client in (kim, lee, room.host):
        shown += [client.get(path).json for path in (*own, room.path, "/v2/matches")]
    assert "paddle" not in json.dumps([*shown, won])
