"""People at a party: they begin with whoever has come, and all buzz at once."""

from tests.simulation.person import Person


class Partygoer(Person):
    def __init__(self, service, number, invitations):
        super().__init__(service, number, invitations, focus=5, sociable=True)

    def _next(self):
        matches = self._open.values()
        lobbies = [match for match in matches if match["status"] == "waiting"]
        ready = any(len(m["players"]) > 1 and m["host"] in (m["you"], None) for m in lobbies)
        due = any(match["you"] in match["mayMove"] for match in matches)
        idle = not self._open
        weights = {
            self._move: 100 if due else 2 * bool(matches),
            self._reconnect_the_phone: 20 * bool(self._offline),
            self._start: 10 * idle,
            self._ask_in_public: 40 * idle,
            self._join: 80 * idle * bool(self._invitations),
            self._rematch: 40 * idle * bool(self._finished),
            self._begin: 60 if ready else 2 * bool(lobbies),
            self._add_a_bot: 3 * bool(lobbies),
            self._wait: 30 * bool(matches),
            self._resign: 3 * bool(matches),
            self._watch: 4 * bool(matches),
            self._look_around: 3,
            self._be_moderated: 1,
            self._delete: 0.5,
        }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def _start(self):
        self._start_with({"game": "buzzer", "waitSeconds": self.rng.choice((30, 3600, 86_400))})

    def _public_choice(self):
        return {"game": "buzzer"}

    def _begin(self):
        if match_id := self._any_open():
            self._note(self.send("POST", f"/v2/matches/{match_id}/start", repeatable=True))

    def _add_a_bot(self):
        if match_id := self._any_open():
            target = f"/v2/matches/{match_id}/bots"
            self._note(self.send("POST", target, {"count": 1}, idempotency_key=self._key()))

    def _wait(self):
        self.service.clock.sleep(self.rng.choice((50, 200, 800)))
        self._poll()
