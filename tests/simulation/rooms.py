"""People in rooms, and what must hold of their tries, standings and secrets."""

import csv
from collections import Counter

from parlour.clock import HOUR, MINUTE, rfc3339
from parlour.matches.referee import Referee
from parlour.rooms.records import ROOM_ROUND
from parlour.rooms.room import Member, Room
from parlour.storage import Table
from tests.simulation.intents import Intent
from tests.simulation.person import Person

_GAMES = (
    {"game": "phrase", "config": {"pack": "idioms"}},
    {"game": "number", "config": {"max": 1_000_000}},
    {"game": "mastermind", "config": {"codeLength": 8}},
    {"game": "minesweeper"},
    {"game": "quiz", "config": {"pack": "words"}},
    {"game": "quiz"},
)


class Classmate(Person):
    """Hosts a room or joins the newest, and now and then does what anyone else does."""

    peeks = 0.3

    def __init__(self, service, number, codes, handovers):
        super().__init__(service, number, [], focus=1, sociable=False)
        self._codes = codes
        self._handovers = handovers
        self._room = None

    def _next(self):
        room, playing = self._room, any(match["mayMove"] for match in self._open.values())
        hosting, closed = room and room["host"], room and room["status"] == "closed"
        weights = {
            self._host: 30 * (not self._codes and not self.player["guest"]),
            self._enter: 30 * bool(self._codes) * (not room or closed or not room["you"]),
            self._run: 20 * bool(hosting),
            self._ask_for_my_round: (2 if playing or closed else 15) * bool(room and room["you"]),
            self._hand_over: 20 * bool(hosting and room["members"]),
            self._take_over: 30 * bool(self._handovers) * (not hosting),
            self._sign_in_to_an_account: 3 * bool(room and self.player["guest"]),
            self._delete: 2 * bool(room and not hosting),
            self._read_the_room: 5 * bool(room),
            self._move: 60 * playing,
            self._resign: 6 * bool(self._open),
            self._look_around: 5,
            self._be_moderated: 6 * bool(hosting),
            super()._next(): 3,
        }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def _host(self):
        pace, show = self.rng.choice(("host", "host", "own")), self.rng.random() < 0.3
        body = {"title": "Quiz", "pace": pace, "showAnswers": show, **self.rng.choice(_GAMES)}
        body["seconds"] = self.rng.choice((30, 600, 3600, None))
        body["teams"] = self.rng.choice((None, 2))
        body["autoNext"] = self.rng.choice((None, None, 30)) if pace == "host" else None
        body["names"] = self.rng.choice(("typed", "typed", "generated"))
        body["accountsOnly"] = self.rng.random() < 0.2
        if pace == "own" and self.rng.random() < 0.5:
            body["closesAt"] = self._soon()
        headers = {"idempotency_key": self._key(), "accept_language": self.rng.choice(("en", "it"))}
        if self._keep(self.send("POST", "/v2/rooms", body, **headers)):
            self._codes[:] = [self._room["code"]]

    def _soon(self):
        return rfc3339(self.service.clock.now() + self.rng.choice((MINUTE, HOUR)))

    def _enter(self):
        if self._codes:
            code = self._codes[-1]
            names = self.rng.choice((3, 100))  # Some want the same name.
            body = {"code": code, "name": f"Pupil {self.rng.randrange(names)}"}
            body["device"] = f"{self.rng.randrange(20):016d}"  # Some share a phone.
            reply = self.send("POST", "/v2/rooms/join?top=2", body, repeatable=True)
            said = reply.json["status"] if self._keep(reply) else reply.json.get("code")
            if said in ("closed", "room_closed", "not_found", "removed") and code in self._codes:
                self._codes.remove(code)
            elif said == "account_required":
                self._sign_up()
            elif said == "already_joined" and reply.json["cause"]["code"] == "place_elsewhere":
                self.token = self.username = None  # Someone else takes the phone.

    def _run(self):
        if not (room := self._room):
            return
        steps = {
            ("POST", "/next", ("round", room["round"] + 1)): 2
            if room["status"] == "playing"
            else 20,
            ("PATCH", "", ("endRound", room["round"] or 1)): 2,
            ("PATCH", "", ("autoNext", None if room["autoNext"] else 30)): 1,
            ("PATCH", "", ("closesAt", self._soon())): 1,
            ("PATCH", "", ("closed", True)): 0.3,
            ("PATCH", "", ("locked", not room["locked"])): 20 if room["locked"] else 1,
            **{("GET", f"/report?format={kind}"): 0.4 for kind in ("json", "csv", "xlsx")},
            **{("DELETE", f"/members/{each['id']}"): 0.2 for each in room["members"]},
            ("DELETE", ""): 0.1,
        }
        method, part, *body = self.rng.choices(list(steps), list(steps.values()))[0]
        reply = self.send(method, f"/v2/rooms/{room['id']}{part}", dict(body), repeatable=True)
        if body:
            self._keep(reply)

    def _hand_over(self):
        if (room := self._room) and room["members"]:
            target = f"/v2/rooms/{room['id']}/members/{self.rng.choice(room['members'])['id']}"
            if (reply := self.send("POST", f"{target}/handover")).status == 201:
                self._handovers.append((reply.json["code"], Intent("handover")))

    def _take_over(self):
        """Half the time the code stays about, and someone else tries it too."""
        if self._handovers:
            code, intent = self._handovers[-1] if self.rng.random() < 0.5 else self._handovers.pop()
            body = {"code": code}
            self._keep(self.send("POST", "/v2/rooms/join", body, intent=intent, repeatable=True))

    def _sign_in_to_an_account(self):
        account = {"username": f"pupil{self.service.new_key()}", "password": self.password()}
        self.service.send(None, "POST", "/v2/users", account)
        if self._keep_session(self.send("POST", "/v2/sessions", account, repeatable=True)):
            self.username = account["username"]

    def _ask_for_my_round(self):
        if room := self._room:
            reply = self.send("POST", f"/v2/rooms/{room['id']}/play", repeatable=True)
            if not self._note(reply) and reply.status == 404:
                self._room = None

    def _read_the_room(self):
        query = self.rng.choice(("", "?top=2", "?top=2"))
        if room := self._room:
            reply = self.send("GET", f"/v2/rooms/{room['id']}{query}")
            if not self._keep(reply) and reply.status != 503:
                self._room = None

    def _keep(self, reply):
        if reply.status < 300:
            self._room = reply.json
            self.service.witness.shown_room(reply.json)
        return reply.status < 300


def audit_rooms(service, token_of):
    """Work out each room's standings from the matches alone, and compare what its host sees."""
    witness, require = service.witness, service.witness.require
    ever = witness.erased | witness.tidied | witness.matches
    tries = witness.tries
    require(max(tries.values(), default=0) <= 1, f"rooms: someone had a second try: {tries}")
    keys = [k for k in service.tables.keys(Table.MATCHES) if k.partition.startswith("room#")]
    rows = service.store.get([key for key in keys if key.sort.startswith("member#")])
    members = list(map(Member.of, rows))
    known = witness.players.keys() | witness.tidied.keys()
    named = {member.player for member in members if member.player or member.name}
    require(named <= known, "deletion: a room names someone gone")
    places = {member.id: member for member in members if member.has_place}
    for room in map(Room.of, service.store.get([key for key in keys if key.sort == "-"])):
        require(room.host in witness.players, f"deletion: room {room.id} outlives its host")
        token = token_of(service, witness.players[room.host])
        reply = service.send(token, "GET", f"/v2/rooms/{room.id}").json
        shown, in_play = reply["members"], reply["pace"] == "host" and reply["status"] == "playing"
        secret = reply["round"] if in_play and room.game == "quiz" else None
        names = [member["name"] for member in shown if member["name"]]
        require(len(set(names)) == len(names), f"rooms: a name is there twice: {names}")
        due = [_totals(room, ever, places[member["id"]], secret) for member in shown]
        seen = [(-member["solved"], member["score"], member["seconds"]) for member in shown]
        require(seen == due == sorted(due), f"rooms: the standings are {seen}, not {due}")
        teams = {t["team"]: t["size"] for t in reply["teamStandings"] or () if t["size"]}
        held = Counter(member["team"] for member in shown if room.teams)
        require(teams == held, f"rooms: the teams have {teams} members, not {held}")
        if reply["status"] != "playing":
            _check_sheet(service, token, reply)
        _check_leaders(service, token_of, room, ever, places)
        if reply["status"] == "playing" and service.rng.random() < 0.7:  # It is cut short.
            token = token_of(service, witness.players[room.host])
            service.send(token, "PATCH", f"/v2/rooms/{room.id}", {"closed": True})
            room = witness.room(room.id)
            _check_leaders(service, token_of, room, ever, places)
        _check_over(service, token_of, room, [places[member["id"]] for member in shown])
        witness.events["rounds solved"] += sum(member["solved"] for member in shown)


def _check_sheet(service, token, room):
    sheet = service.send(token, "GET", f"/v2/rooms/{room['id']}/report?format=csv").text
    _, *lines = csv.reader(sheet.splitlines())
    rows = [(int(rank), int(solved)) for rank, _, solved, *_ in lines]
    due = [(member["rank"], member["solved"]) for member in room["members"]]
    service.witness.require(rows == due, f"rooms: the spreadsheet has {rows}, not {due}")
    service.witness.events["spreadsheet rows"] += len(rows)


def _check_leaders(service, token_of, room, matches, places):
    """A read with `top` agrees with a read of everyone, but for a round that is still in play."""
    witness, path = service.witness, f"/v2/rooms/{room.id}"
    host = token_of(service, witness.players[room.host])
    whole, cheap = (service.send(host, "GET", path + query).json for query in ("", "?top=10"))
    if whole["status"] != cheap["status"]:
        return
    if whole["pace"] == "own" and whole["status"] == "playing":  # A timeout is counted late.
        cheap["doneCount"] = max(cheap["doneCount"], whole["doneCount"])
    counts = [(each["size"], each["doneCount"], each["answer"]) for each in (whole, cheap)]
    witness.require(counts[0] == counts[1], f"rooms: the counts of a cheap read differ: {counts}")
    in_play = whole["round"] if whole["pace"] == "host" and whole["status"] == "playing" else None
    due = sorted(_totals(room, matches, places[each["id"]], in_play) for each in whole["members"])
    seen = [(-each["solved"], each["score"], each["seconds"]) for each in cheap["members"]]
    witness.require(seen[:10] == due[:10], f"rooms: the leaders are {seen}, not {due}")
    names = [{(m["id"], m["name"], m["team"]) for m in each["members"]} for each in (whole, cheap)]
    witness.require(names[1] <= names[0], f"rooms: a leader's name or team is old: {names}")


def _check_over(service, token_of, room, members):
    """A match whose round has ended is over for the member who goes back to it."""
    witness = service.witness
    for member in members:
        for round_, tried in member.tries.items():
            match, player = witness.matches.get(tried.match), witness.players.get(member.player)
            if match and player and not match.over and room.has_ended(round_, service.clock.now()):
                reply = service.send(token_of(service, player), "GET", f"/v2/matches/{match.id}")
                over = reply.status != 200 or reply.json["result"]
                witness.require(over, f"rooms: match {match.id} outlives its round")


def _totals(room, matches, member, secret_round):
    """A deleted player's matches are gone, so those are taken as they were last seen."""

    def end(round_):
        return min([room.closes_at, *room.round_ends[round_ - 1 : round_]])

    late = {tried.match: tried.late for n, tried in member.tries.items() if n != secret_round}
    wins = [
        Referee(match)
        for match in map(matches.__getitem__, late)
        if match.over
        and match.result.winners
        and match.last_at <= end(ROOM_ROUND.of(match)["round"])
    ]
    took = sum(late[win.match.id] + win.match.last_at - win.match.created for win in wins)
    return -len(wins), sum(win.rules.score(win.state).value for win in wins), took / 1000
