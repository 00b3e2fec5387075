"""What else people do in a lesson: check a code, change teams, review answers and practise."""

from tests.simulation.intents import Intent
from tests.simulation.rooms import Classmate


class Learner(Classmate):
    def _next(self):
        room = self._room
        hosting = bool(room and room["host"])
        weights = {
            self._check_the_code: bool(self._codes),
            self._review_my_answers: 3 * bool(room and room["you"]),
            self._change_a_team: 2 * hosting,
            self._make_a_practice_pack: 2 * hosting,
            super()._next(): 40,
        }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def _check_the_code(self):
        if self._codes:
            self.send("POST", "/v2/rooms/check", {"code": self._codes[-1]})

    def _review_my_answers(self):
        if room := self._room:
            reply = self.send("GET", f"/v2/rooms/{room['id']}/answers")
            for each in reply.json.get("rounds", ()):
                self.service.witness.events["answers reviewed"] += 1
                self.service.witness.shown_answer(room, each["round"], each["answer"])

    def _change_a_team(self):
        if (room := self._room) and room["members"]:
            target = f"/v2/rooms/{room['id']}/members/{self.rng.choice(room['members'])['id']}"
            self._keep(self.send("PATCH", target, {"team": self.rng.choice((1, 2))}))

    def _make_a_practice_pack(self):
        if room := self._room:
            target = f"/v2/rooms/{room['id']}/practice"
            self.send("POST", target, intent=Intent("pack"), idempotency_key=self._key())
