"""Someone who plays on `/v2`: a few requests at once, and then a few more."""

from functools import partial

from parlour.games import registry
from parlour.games.minesweeper import grid
from parlour.matches.referee import Referee
from parlour.moderation import actions
from parlour.players.passwords import password_matches
from parlour.players.sessions import digest_of
from tests.simulation import accounts, classic, watching
from tests.simulation.games import game_under_test
from tests.simulation.intents import Intent

_MOST_OPEN = 3
_IN_PUBLIC = (
    *[{"game": "cards"}] * 4,
    *[{"game": "mastermind", "config": {"players": 2}}] * 2,
    {"game": "mastermind", "config": {"players": 3, "codeLength": 3}},
)


class Person:
    # Few enough that no receipt is pushed out of the last 8 while its request is still in flight.
    at_once = (1, 1, 1, 2, 2, 3)
    gives_email = False
    goes_offline = 0.1
    peeks = 0.25
    between_rushes = 500

    def __init__(self, service, number, invitations, focus, sociable):
        """The higher `focus` is, the more of their requests are moves.

        One who is `sociable` seldom plays alone.
        """
        self.service, self.rng = service, service.rng
        self.number = number
        self.token = self.player = self.username = None
        self.classic_matches = {}
        self._invitations = invitations
        self._focus = focus
        self._sociable = sociable
        self._passwords = [f"password {number}"]
        self._leaving = False
        self._listening_as = None
        self._open = {}
        self._finished = []
        self._offline = []

    def live(self, turns):
        for _ in range(turns):
            if self.token is None:
                self._arrive()
            elif self._leaving:
                self._delete()
            else:
                self._listen()
                self.service.clock.together(
                    [self._next() for _ in range(self.rng.choice(self.at_once))]
                )
            self.service.clock.sleep(self.rng.choice((0, 5, 40)))

    def send(self, method, target, body=None, **options):
        token = self.token
        reply = self.service.send(token, method, target, body, **options)
        if reply.status == 401 and token == self.token and target.startswith("/v2"):
            self.token = None
        return reply

    def password(self):
        """The one that works. They peek, since a change may have had no answer."""
        stored = self._record()
        known = reversed(self._passwords) if stored and stored.password_hash else ()
        return next(
            (p for p in known if password_matches(p, stored.password_hash)), self._passwords[-1]
        )

    def new_password(self):
        self._passwords.append(f"password {self.number} {len(self._passwords)}")
        return self._passwords[-1]

    def _record(self):
        return self.player and self.service.witness.players.get(self.player["id"])

    def _choose_move(self, shown):
        """Mostly at random. Now and then they peek, or there would be few rewards to check."""
        match = self.service.witness.matches.get(shown["id"])
        if (
            match
            and self.rng.random() < self.peeks / self._focus
            and (move := _winning_move(match))
        ):
            return move
        config = shown["config"]
        if str(config.get("pack")).startswith(("room", "own")):  # They cannot read these packs.
            config = config | {"pack": "idioms"}
        return game_under_test(shown["game"]).random_move(config, shown["view"], self.rng)

    def _next(self):
        due = any(match["you"] in match["waitingOn"] for match in self._open.values())
        room = len(self._open) < (1 if self._sociable else _MOST_OPEN)
        eager = 20 * self._focus if room and not due else 4 * room + self._sociable
        start, ask = (0.05, 1) if self._sociable else (1, 0.05)
        waiting = any(match["status"] == "waiting" for match in self._open.values())
        under_way = any(match["version"] > 3 for match in self._open.values())
        stored = self._record()
        weights = {
            self._move: 100 * self._focus if due else 3 * bool(self._open),
            self._reconnect_the_phone: 40 * bool(self._offline),
            self._start: eager * start,
            self._ask_in_public: eager * ask,
            self._rematch: eager * ask / 2 * bool(self._finished),
            self._add_bots: 2 * waiting,
            self._join: 20 * self._focus * room * bool(self._invitations),
            self._poll: (5 if due else 30 * self._focus) * bool(self._open),
            self._resign: (40 * self._focus if self._sociable and under_way else 2)
            * bool(self._open),
            self._look_around: 4,
            self._watch: 4 * bool(self._open),
            self._play_classic: 12,
            self._be_granted: 2,
            self._sign_up: 2 * self.player["guest"],
            self._be_moderated: 25 / self._focus**0.5 if stored and stored.best else 1,
            partial(accounts.change_password, self): 0.7 * (not self.player["guest"]),
            partial(accounts.reset_password, self): 0.4 * (not self.player["guest"]),
            self._sign_out: 0.2,
            self._delete: 0.5,
        }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    # Coming and going.

    def _arrive(self):
        if self.username:
            if (stored := self._record()) and stored.is_account:
                self.username = stored.username
            reply = accounts.sign_in(self.service, self.username, self.password())
            if self._keep_session(reply) or reply.status == 503:
                return
            if reply.status == 403 and self.rng.random() < 0.5:
                accounts.operate(self.service, self.player["id"], actions.Unban())
                return
        self.username, self._leaving, self._open, self.classic_matches = None, False, {}, {}
        if self.rng.random() < (0.1 if self._sociable else 0.35):
            self._keep_session(self.send("POST", "/v2/guests"))
        else:
            self._sign_up()

    def _sign_up(self):
        """People want the same few names, and a deleted account's comes free."""
        self.username = self.username or f"name{self.rng.randrange(20)}"
        account = {"username": self.username, "password": self._passwords[-1]}
        account["email"] = f"{self.username}@example.com" if self.gives_email else None
        reply = self.send("POST", "/v2/users", account, repeatable=True)
        if not self._keep_session(reply) and reply.status == 409 and self.token:
            self.username = None if self.player["guest"] else self.player["username"]

    def _keep_session(self, reply):
        if reply.status == 201:
            self.token, self.player = reply.json["token"], reply.json["player"]
            self.service.witness.sessions[self.token] = self.player["id"], digest_of(self.token)
        return reply.status == 201

    def _listen(self):
        """Once a session, open a socket."""
        if self._listening_as != self.token:
            self._listening_as, player_id = self.token, self.player["id"]
            if (reply := self.send("POST", "/v2/live")).status == 201:
                self.service.sockets.connect(reply.json["url"], player_id)

    def _sign_out(self):
        self.send("DELETE", "/v2/sessions/current", repeatable=True)

    def _delete(self):
        self._leaving, intent = True, Intent("deletion", player_id=self.player["id"])
        reply = self.send("DELETE", "/v2/me", self._proof(), intent=intent, repeatable=True)
        if reply.status == 204:
            self.token = self.username = None

    def _proof(self):
        return {"password": self.password()}

    def _be_granted(self):
        # Some are left poor, so that charges meet an empty purse.
        coins = stored.coins if (stored := self._record()) else 0
        amount = self.rng.choice((25, -7, 3 - coins, 12 - coins)) or 1
        accounts.operate(self.service, self.player["id"], actions.Grant(amount))

    def _be_moderated(self):
        renaming = actions.Rename(f"name{self.rng.randrange(20)}")
        action = self.rng.choice((actions.Ban(), actions.Ban(), actions.ClearScores(), renaming))
        accounts.operate(self.service, self.player["id"], action)

    # Matches.

    def _start(self):
        game = self.rng.choice(("phrase", *registry.BUNDLED))
        rules, config = registry.find(game), self.rng.choice(game_under_test(game).configs)
        body = {"game": game, "config": config}
        if rules.daily_config and self.rng.random() < 0.15:
            body = {"game": game, "daily": True}
        elif rules.has_bot and config and self.rng.random() < 0.4:
            body["bots"] = 1
        self._start_with(body)

    def _start_with(self, body):
        reply = self.send(
            "POST", "/v2/matches", body, intent=Intent("start"), idempotency_key=self._key()
        )
        if self._note(reply) and reply.json["joinCode"]:
            self._invitations.append(reply.json["joinCode"])
        elif reply.json.get("matchId"):
            self._poll(reply.json["matchId"])

    def _wait_for_the_rush(self):
        """Left to chance, two people would seldom ask in the same few milliseconds."""
        self.service.clock.sleep(-self.service.clock.elapsed % self.between_rushes)

    def _ask_in_public(self):
        self._wait_for_the_rush()
        body = {"public": True, **self._public_choice()}
        intent = Intent("public", player_id=self.player["id"])
        self._note(
            self.send("POST", "/v2/matches", body, intent=intent, idempotency_key=self._key())
        )

    def _public_choice(self):
        return self.rng.choice(_IN_PUBLIC)

    def _rematch(self):
        self._wait_for_the_rush()
        target = f"/v2/matches/{self.rng.choice(self._finished[-2:])}/rematch"
        self._note(self.send("POST", target, repeatable=True))

    def _add_bots(self):
        if waiting := [id_ for id_, match in self._open.items() if match["status"] == "waiting"]:
            target = f"/v2/matches/{self.rng.choice(waiting)}/bots"
            self._note(self.send("POST", target, idempotency_key=self._key()))

    def _join(self):
        if self._invitations:
            code = self.rng.choice(self._invitations[-2:])
            reply = self.send("POST", "/v2/matches/join", {"code": code}, repeatable=True)
            waiting = self._note(reply) and reply.json["joinCode"]
            if not waiting and code in self._invitations:
                self._invitations.remove(code)

    def _move(self):
        due = [match for match in self._open.values() if match["you"] in match["mayMove"]]
        if matches := due or list(self._open.values()):
            match = self.rng.choice(matches)
            if self.rng.random() < self.goes_offline:  # They chose a move on another phone, too.
                self._offline.append(self._intend_move(match, match["movesMade"]))
            made = match["movesMade"] if self.rng.random() < 0.5 else None
            self._send_move(self._intend_move(match, made))

    def _reconnect_the_phone(self):
        if self._offline:
            self._send_move(self._offline.pop(0))

    def _intend_move(self, match, moves_made):
        return Intent("move", match["id"], self._choose_move(match), moves_made)

    def _send_move(self, intent):
        reply = self.send(
            "POST",
            f"/v2/matches/{intent.match_id}/moves",
            intent.move,
            intent=intent,
            idempotency_key=self._key(),
            if_moves_made=None if intent.moves_made is None else str(intent.moves_made),
        )
        self.service.witness.events["late moves dropped"] += reply.json.get("code") == "stale_move"
        if not self._note(reply) and reply.status in (404, 409):
            self._poll(intent.match_id)

    def _poll(self, match_id=None):
        if match_id := match_id or self._any_open():
            reply = self.send("GET", f"/v2/matches/{match_id}", intent=Intent(match_id=match_id))
            if not self._note(reply) and reply.status == 404:
                self._open.pop(match_id, None)

    def _resign(self):
        if match_id := self._any_open():
            body = {"onlyIfWaiting": self._open[match_id]["status"] == "waiting"}
            self._note(self.send("POST", f"/v2/matches/{match_id}/resign", body, repeatable=True))

    def _watch(self):
        if match_id := self._any_open():
            reply = self.send("POST", f"/v2/matches/{match_id}/watch", repeatable=True)
            if reply.status == 200:
                watching.watch(self.service, reply.json["token"])

    def _look_around(self):
        paths = ["/v2/me", "/v2/me/ledger", "/v2/matches", "/v2/daily", "/v2/leaderboards/phrase"]
        paths += ["/v2/me/stats", "/v2/leaderboards/cards-rating/me"]
        reply = self.send("GET", self.rng.choice(paths))
        if listed := [match for match in reply.json.get("items", ()) if "game" in match]:
            match_id, part = self.rng.choice(listed)["id"], self.rng.choice(("replay", "review"))
            self.send("GET", f"/v2/matches/{match_id}/{part}", intent=Intent(match_id=match_id))
            self._poll(match_id)

    def _play_classic(self):
        self.rng.choice(classic.APIS)(self)

    def _note(self, reply):
        """Remember the match in a reply, and say whether there was one."""
        if reply.status >= 300:
            return False
        self.service.witness.shown(reply.json)
        self._remember(reply.json)
        return True

    def _remember(self, match):
        if match["status"] == "finished":
            self._finished.append(match["id"])
        if match["status"] == "finished" or match["you"] is None:
            self._open.pop(match["id"], None)
        else:
            self._open[match["id"]] = match

    def _any_open(self):
        return self.rng.choice(list(self._open)) if self._open else None

    def _key(self):
        return self.service.new_key() if self.rng.random() < 0.7 else None


def _winning_move(match):
    state = Referee(match).state
    if match.game == "phrase":
        return {"type": "phrase", "phrase": match.setup.draw.phrase}
    if match.game == "number":
        return {"type": "number", "number": state.secret}
    if match.game == "mastermind":
        return {"type": "code", "code": state.code}
    if match.game == "quiz" and not match.over:
        referee = Referee(match)
        answer, choices = (
            referee.rules.setup.questions[len(state.tries)].text,
            referee.view(0).choices,
        )
        return {
            "type": "answer",
            **({"choice": choices.index(answer)} if choices else {"text": answer}),
        }
    if match.game == "minesweeper" and (mines := grid.from_hex(state.mines)):
        safe = [
            cell for cell, shown in enumerate(state.cells) if shown == "H" and cell not in mines
        ]
        places = (divmod(cell, match.config["cols"]) for cell in safe[:200])
        return safe and {
            "type": "batch",
            "moves": [{"type": "reveal", "x": x, "y": y} for y, x in places],
        }
    return None
