"""People who sign in through a provider and change names and passwords, and what must hold."""

from functools import partial
from urllib.parse import parse_qs, urlencode, urlsplit

from parlour.context import Identity
from parlour.matches.seat_names import name_in
from parlour.moderation.actions import DeletePlayer
from parlour.players.records import BACKLOG_ENTRY
from tests.simulation import accounts
from tests.simulation.person import Person

ISSUER = "https://id.example.com"


class Provider:
    """It takes any token, which is a subject and perhaps a nonce. A code is its own token."""

    def __init__(self, clock):
        self._clock = clock

    def verify(self, id_token):
        subject, _, nonce = id_token.partition("~")
        return Identity(ISSUER, subject, self._clock.now(), ("Zoë",), nonce or None)

    def sign_in_url(self, query, *, afresh):
        return f"{ISSUER}?{urlencode(query)}"

    def redeem(self, form):
        return form["code"]


class Outsider(Person):
    """Plays others, and wins alone, so that there are seats and scores to rename."""

    gives_email = True
    peeks = 0.9

    def __init__(self, service, number, invitations):
        super().__init__(service, number, invitations, focus=1, sociable=True)
        self._id_token = f"person.number.{number}"

    def _next(self):
        stored = self._record()
        has_password = bool(stored and stored.password_hash and self.username)
        email = stored and stored.email
        weights = {
            self._sign_in_outside: 3 if self.player["guest"] else 1,
            self._link: 4 * (has_password and not stored.issuer),
            self._rename: 3,
            self._guess_a_number: 4 * (not self._open),
            partial(accounts.change_password, self): 4 * has_password,
            partial(accounts.reset_password, self): 2 * has_password,
            partial(accounts.reset_by_mail, self, email): 5 * bool(has_password and email),
            self._be_moderated: 1,
            self._be_looked_up: 0.5,
            self._be_deleted: 0.3,
            super()._next(): 20,
        }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def _arrive(self):
        self.rng.choice((self._sign_in_outside, self._come_as_a_guest, super()._arrive))()

    def _come_as_a_guest(self):
        self.username, self._leaving, self._open = None, False, {}
        self._keep_session(self.send("POST", "/v2/guests"))

    def _sign_in_outside(self):
        """In two tabs at once."""
        self.service.clock.together([self._present, self._go_through_the_browser])

    def _go_through_the_browser(self):
        """Now and then the code comes back to a page that began another sign-in."""
        begun = [self.send("POST", "/v2/sessions/external/begin") for _ in range(2)]
        if any(reply.status != 200 for reply in begun):
            return
        own, back = begun[0].json, self.rng.choices(begun, (4, 1))[0].json
        [nonce] = parse_qs(urlsplit(own["url"]).query)["nonce"]
        body = {"code": f"{self._id_token}~{nonce}", "verifier": back["verifier"]}
        if (reply := self.send("POST", "/v2/sessions/external/redeem", body)).status == 200:
            self.service.witness.require(back == own, "identities: another page redeemed a code")
            self.service.witness.events["codes redeemed"] += 1
            self._present(**reply.json)

    def _link(self):
        if self._present(password=self.password()):
            self.service.witness.events["accounts linked"] += 1

    def _present(self, **more):
        body, before = {"idToken": self._id_token, **more}, self.player
        signed_in = self._keep_session(self.send("POST", "/v2/sessions/external", body))
        if signed_in:
            self.service.witness.events["outside sign-ins"] += 1
            if not before or before["id"] != self.player["id"]:
                self.username, self._leaving, self._open = None, False, {}
        return signed_in

    def _guess_a_number(self):
        if self._note(self.send("POST", "/v2/matches", {"game": "number"})):
            self._move()

    def _rename(self):
        body = {"name": self.rng.choice(("Zoë", "Sam", "Ιωάννα", "name1"))}
        reply = self.send("PATCH", "/v2/me", body, repeatable=True)
        self.service.witness.events["own renames"] += reply.status == 200

    def _be_looked_up(self):
        self.service.operator.look_up(self.player["id"], self._any_open() or "Sam")

    def _be_deleted(self):
        accounts.operate(self.service, self.player["id"], DeletePlayer())

    def _proof(self):
        stored = self._record()
        return {"idToken": self._id_token} if stored and stored.issuer else super()._proof()


def check_identity(witness, player):
    """For each commit of a player's record."""
    if player.external_id:
        others = [p.id for p in witness.players.values() if p.external_id == player.external_id]
        witness.require(others == [player.id], f"identities: {others} have the same one")


def audit_backlogs(service):
    """The worker has had its time. No seat is left with an old name."""
    witness, now = service.witness, service.clock.now()
    require = witness.require
    require(not BACKLOG_ENTRY.query(service.store, 1), "backlogs: a note is left")
    alive = {id_: p for id_, p in witness.players.items() if (p.expires or now + 1) > now}
    require(not any(player.backlog for player in alive.values()), "backlogs: one has no note")
    for match in witness.matches.values():
        for _, seat in match.taken() if len(match.seats) > 1 else ():
            if (player := alive.get(seat.player)) and (seat.expires or now + 1) > now:
                name = "" if player.banned else name_in(match, player)
                right = name in (seat.name, seat.name.rpartition(" ")[0] or seat.name)
                require(right, f"names: match {match.id} shows {seat.name!r} for {name!r}")
