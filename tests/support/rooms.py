"""A room with its host, for tests."""

import random

from parlour.rooms.loading import members_of
from parlour.rooms.records import ROOM_SUMMARY, ROOM_TALLY, SEEN_DEVICE
from parlour.rooms.room import MOST_MEMBERS, Member, Room, Try, room_key

WORDS = ["otter", "cigüeña", "kingfisher"]


class Classroom:
    """By default: three rounds of the host's own Spanish pack, in order."""

    def __init__(self, world, host=None, **asked):
        self.world, self.host = world, host or world.account("teacher")
        if "game" not in asked:
            pack = {"title": "Birds", "language": "es", "phrases": [{"text": w} for w in WORDS]}
            self.pack = self.host.post("/v2/packs", pack).expect(201)["id"]
            asked = {"game": "phrase", "config": {"pack": self.pack}, "shuffle": False, **asked}
        self.made = self.host.post("/v2/rooms", {"title": "Week 3", **asked}).expect(201)
        self.path = f"/v2/rooms/{self.made['id']}"

    def join(self, client, name, **more):
        return client.post("/v2/rooms/join", {"code": self.made["code"], "name": name, **more})

    def pupil(self, name):
        guest = self.world.guest()
        guest.member_id = self.join(guest, name).expect(200)["you"]
        return guest

    def hand_over(self, member):
        return self.host.post(f"{self.path}/members/{member.member_id}/handover")

    def code_for(self, member):
        return self.hand_over(member).expect(201)["code"]

    def take(self, client, code):
        return client.post("/v2/rooms/join", {"code": code})

    def read(self, client=None):
        return (client or self.host).get(self.path).expect(200)

    def top(self, client=None, top=5):
        return (client or self.host).get(f"{self.path}?top={top}").expect(200)

    def start(self, round_):
        return self.host.post(f"{self.path}/next", {"round": round_})

    def change(self, **body):
        return self.host.request("PATCH", self.path, body)

    def play(self, client):
        return client.post(f"{self.path}/play")

    def solve(self, client, letters="", after=0):
        match = self.play(client).expect(200)
        for letter in letters:
            client.move(match, type="letter", letter=letter).expect(200)
        self.world.clock.sleep(after)
        return client.move(match, type="phrase", phrase=self.world.phrase(match)).expect(200)

    def answer(self, client, text):
        match = self.play(client).expect(200)
        choices = match["view"]["choices"]
        move = {"choice": choices.index(text)} if choices else {"text": text}
        return client.move(match, type="answer", **move).expect(200)

    def report(self, query=""):
        return self.host.get(f"{self.path}/report{query}")

    def table(self, *fields):
        return [tuple(member[field] for field in fields) for member in self.read()["members"]]


def _stored(room):
    return Room.of(room.world.store.get([room_key(room.made["id"])])[0])


def _drop(room, *types):
    store = room.world.store
    store.delete_many([i.key for t in types for i in t.read_all(store, room=room.made["id"])])


def as_released(room):
    """Take away what earlier releases did not store."""
    stored = _stored(room)
    stored.claims_complete = False
    room.world.store.commit([stored.put(room_key(stored.id))])
    _drop(room, ROOM_TALLY, ROOM_SUMMARY, SEEN_DEVICE)


def load_crowd(room, count, rounds=0):
    """More members, as a dump would bring them. Each has played the first `rounds`."""
    store, stored, now = room.world.store, _stored(room), room.world.clock.now()
    taken = {member.place for member in members_of(room.world.ctx, stored.id)}
    places = [place for place in range(MOST_MEMBERS) if place not in taken]
    luck, rows = random.Random(0), []
    for place in luck.sample(places, count):
        id_ = str(luck.getrandbits(53))
        member = Member(id=id_, player=id_, name=f"Extra {place}", place=place)
        member.expires, member.team = stored.expires, stored.teams and place % stored.teams + 1
        for round_ in range(1, rounds + 1):
            win = {"score": luck.randrange(9), "took": luck.randrange(60_000)}
            tried = {"match": str(luck.getrandbits(53)), "closes": now, "finished": stored.created}
            member.tries[round_] = Try(**tried, **(win if luck.random() < 0.7 else {}))
        rows.append(member.write(stored.id).item())
    store.put_many(rows)
    _drop(room, ROOM_TALLY, ROOM_SUMMARY)


CAPITALS = {"France": "Paris", "Peru": "Lima", "Kenya": "Nairobi", "Japan": "Tokyo"}


class QuizRoom(Classroom):
    """Four rounds of the host's own pack of capitals, in order."""

    def __init__(self, world, host=None, mode="choices", **asked):
        host = host or world.account("teacher")
        phrases = [{"text": city, "hint": land} for land, city in CAPITALS.items()]
        self.pack = host.post("/v2/packs", {"title": "Capitals", "phrases": phrases}).json["id"]
        config = {"pack": self.pack, "mode": mode}
        super().__init__(world, host, game="quiz", config=config, shuffle=False, **asked)
