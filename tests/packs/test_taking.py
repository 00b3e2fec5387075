"""`Dealer.take` and `Dealer.browse`, alone and in rooms."""

import pytest

from parlour.clock import SECOND
from parlour.errors import Invalid
from parlour.games.setup import BaseSetup, Dealer
from parlour.games.setup import Entry as Taken
from parlour.model import Input
from parlour.packs.catalogue import PhraseRow, header_key, phrase_key
from parlour.packs.playable import Entry
from parlour.packs.publishing import Publisher
from parlour.packs.seeding import seed_packs
from parlour.packs.shelf import Shelf
from tests.support.packs import WatchedStore
from tests.support.rooms import Classroom
from tests.support.toy_games import Vigil, registered, say, variant

MIXED = [
    Entry("1861", "Italy is united"),
    Entry("otter"),
    Entry("川", "River", also=("かわ",), wrong=("山",)),
    Entry("heron"),
    Entry("stream", "river"),
]
TEXTS = [entry.text for entry in MIXED]


def dealer(store, walks=None):
    shelf = Shelf(store.ctx, walks)
    return Dealer(False, False, shelf.draw, shelf=shelf)


def holding(entries):
    store = WatchedStore()
    store.pack().add(entries)
    return store


def texts(entries):
    return [entry.text for entry in entries]


class Hand(BaseSetup):
    hand: list[Taken]


def taking(pack):
    class Taker(Vigil):
        setup_type = Hand

        @classmethod
        def pack(cls, config):
            return pack

        @classmethod
        def set_up(cls, config, dealer):
            return Hand(hand=dealer.take(pack, 2))

    return Taker


@pytest.fixture(params=["own", "operator's"])
def pack(request, world):
    if request.param == "own":
        body = {"title": "Mine", "phrases": [entry._asdict() for entry in MIXED]}
        return world.account("owner").post("/v2/packs", body).expect(201)["id"]
    Publisher(world.ctx, world.store, "mixed").add(MIXED)
    return "mixed"


def test_entries_come_whole_and_in_the_order_of_their_list(world, pack):
    taken = dealer(world).take(pack, 5)
    assert [(e.text, e.hint, tuple(e.also), tuple(e.wrong)) for e in taken] == MIXED
    questions = dealer(world).take(pack, 5, questions=True, or_fewer=True)
    assert [(entry.text, entry.also) for entry in questions] == [
        ("1861", []),
        ("川", ["かわ", "stream"]),
        ("stream", ["川", "かわ"]),
    ]


def test_a_player_meets_every_entry_first_and_no_match_has_one_twice():
    store, walks = holding(MIXED), {}
    hands = [texts(dealer(store, walks).take("quiz", 3)) for _ in range(30)]
    assert {len(set(hand)) for hand in hands} == {3}
    assert sorted(hands[0] + hands[1][:2]) == sorted(TEXTS)


def test_taking_leaves_the_walk_of_the_phrase_game_alone():
    store, walks = holding(MIXED), {}
    drawn = []
    for _ in range(3):
        drawn.append(dealer(store, walks).draw("quiz").phrase)
        dealer(store, walks).take("quiz", 2)
    assert sorted(drawn) == ["heron", "otter", "stream"]


def test_the_limits():
    with pytest.raises(Invalid, match="has only 5"):
        dealer(holding(MIXED)).take("quiz", 6)
    with pytest.raises(ValueError, match="up to 100"):
        dealer(holding(MIXED)).take("quiz", 101)
    alike = holding([Entry(f"{n:0100d}", "A number") for n in range(100)])
    assert len(dealer(alike).take("quiz", 1, questions=True)[0].also) == 60
    with pytest.raises(Invalid, match="over 200 KB"):
        dealer(alike).take("quiz", 50, questions=True)


def test_a_large_pack_with_few_hints_takes_few_reads():
    store = holding([Entry(f"word {n}", None if n % 20 else f"Hint {n}") for n in range(2000)])
    store.reads.clear()
    deal = dealer(store, {})
    assert all(entry.hint for entry in deal.take("quiz", 100, questions=True))
    assert len(store.reads) == 3
    for _ in range(25):
        assert len({next(others).text for others in [deal.browse("quiz")] * 3}) == 3
    assert len(store.reads) == 4
    assert max(store.reads) == 100


def test_browsing_a_small_pack_gives_all_of_it_in_a_new_order_each_time():
    deal = dealer(holding(MIXED))
    orders = {tuple(texts(deal.browse("quiz"))) for _ in range(20)}
    assert len(orders) > 1
    assert all(sorted(order) == sorted(TEXTS) for order in orders)


def test_seeding_indexes_a_pack_that_a_release_stored():
    listed = [Entry("otter"), Entry("big", "grande"), Entry("large", "grande")]
    store = holding(listed)
    header = store.header().model_copy(update={"hints": None})
    rows = [PhraseRow(text=entry.text, hint=entry.hint) for entry in listed]
    store.commit(
        [r.overwrite(phrase_key("quiz", header.generation, n)) for n, r in enumerate(rows)]
    )
    store.commit([header.put(header_key("quiz"))])
    assert texts(dealer(store).take("quiz", 3, questions=True, or_fewer=True)) == ["big", "large"]

    seed_packs(store)

    assert [e.also for e in dealer(store).take("quiz", 2, questions=True)] == [["large"], ["big"]]
    assert (store.header().generation, store.pack().entries()) == (header.generation, listed)


@pytest.mark.parametrize("daily", [False, True])
def test_an_operators_pack_is_ranked_and_an_own_pack_is_practice(world, pack, daily):
    ada = world.account()
    with registered(taking(pack)):
        started = ada.post("/v2/matches", {"game": "vigil", "daily": daily})
        if daily and pack != "mixed":
            assert started.status == 422
            return
        world.clock.sleep(30 * SECOND)
        assert ada.read(started.expect(201))["ranked"] == (pack == "mixed")


def test_a_game_that_draws_a_short_phrase_with_a_hint_is_ranked_too(world):
    class Drawer(Vigil):
        pack = classmethod(lambda *_: "words")

    with registered(Drawer):
        assert world.account().start("vigil", daily=True)["ranked"]


def test_a_room_deals_new_entries_for_as_many_rounds_as_the_pack_has(world, pack):
    with registered(taking(pack)):
        room = Classroom(world, game="vigil", shuffle=False)
        kim, met = room.pupil("Kim"), []
        for number in range(1, room.made["rounds"] + 1):
            room.start(number).expect(200)
            met += world.stored(room.play(kim).expect(200)).setup.hand
        refused = room.host.post("/v2/rooms", {"title": "More", "game": "vigil", "rounds": 3})
    assert [entry["text"] for entry in met] == TEXTS[:4]
    assert "Set the rounds to 2 or fewer" in refused.expect(422)["detail"]


def test_a_shared_quiz_gives_away_neither_its_pack_nor_what_was_not_asked(world):
    ada, entries = world.account(), [{"text": f"t{n}t", "hint": f"h{n}h"} for n in range(30)]
    pack = ada.post("/v2/packs", {"title": "Mine", "phrases": entries}).expect(201)["id"]
    match = ada.start("quiz", {"pack": pack, "questions": 1})
    ada.move(match, type="answer", choice=0).expect(200)
    token = ada.post(f"/v2/matches/{match['id']}/share").json["token"]
    told = str(world.client().get(f"/v2/shared/{token}").expect(200))
    assert pack not in told
    assert sum(entry["hint"] in told for entry in entries) == 1


class Choice(Input):
    deck: str = "idioms"


class Chooser(Vigil):
    """It takes from the pack that the player names, and does not declare `pack`."""

    config_type = Choice
    setup_type = Hand

    @classmethod
    def set_up(cls, config, dealer):
        return Hand(hand=dealer.take(config.deck, 1))


STAKED = {"staked": classmethod(lambda *_: True)}


@pytest.mark.parametrize(("deck", "paid"), [("idioms", 50), ("standard", 50), ("words", 0)])
def test_a_player_cannot_choose_an_easy_pack_to_win_coins_on(world, deck, paid):
    ada = world.account()
    with registered(variant(Chooser, **STAKED, pack=classmethod(lambda _, config: config.deck))):
        assert say(ada, ada.start("vigil", {"deck": deck}), "win").json["coinChange"] == paid


def test_nor_in_a_game_that_does_not_declare_its_pack(world):
    with registered(variant(Chooser, **STAKED)):
        reply = world.account().post("/v2/matches", {"game": "vigil", "config": {"deck": "words"}})
    assert reply.error == (422, "invalid_input")


def test_a_room_hides_a_pack_that_its_game_does_not_declare(world):
    with registered(Chooser):
        body = {"title": "Words", "game": "vigil", "config": {"deck": "palabras"}}
        code = world.account().post("/v2/rooms", body).expect(201)["code"]
        joined = world.guest().post("/v2/rooms/join", {"code": code, "name": "Ada"})
    assert joined.json["config"] == {"deck": "room"}
