"""People who follow a lesson round by round, and in between do all else that a room allows."""

from parlour.clock import SECOND
from parlour.moderation.room_names import RenameInRoom
from tests.simulation.intents import Intent
from tests.simulation.rooms import Classmate

_TEACHER = 0


class Learner(Classmate):
    def __init__(self, service, number, codes, handovers, diligence):
        """At a `diligence` of 40, about half of their steps follow the lesson."""
        super().__init__(service, number, codes, handovers)
        self._diligence = diligence

    def _next(self):
        room = self._room
        hosting = bool(room and room["host"])
        weights = {
            self._check_the_code: bool(self._codes),
            self._review_my_answers: 3 * bool(room and room["you"]),
            self._change_a_team: 2 * hosting,
            self._make_a_practice_pack: 2 * hosting,
            self._be_renamed_in_the_room: bool(room and room["you"]),
            super()._next(): 40,
            self._follow_the_lesson: self._diligence,
        }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def _follow_the_lesson(self):
        """What a page does, or tells its user to do."""
        room = self._room
        if any(match["mayMove"] for match in self._open.values()):
            self._move()
        elif not self._codes and self.number == _TEACHER:
            (self._sign_up if self.player["guest"] else self._host)()
        elif not self._codes:
            self._wait()
        elif not room or room["status"] == "closed" or room["code"] != self._codes[-1]:
            self._enter()
        elif room["host"] and room["status"] != "playing":
            target, body = f"/v2/rooms/{room['id']}/next", {"round": room["round"] + 1}
            if not self._keep(self.send("POST", target, body, repeatable=True)):
                self._read_the_room()
        elif not room["you"]:
            self._enter()
        else:
            self._read_the_room()
            if self._has_a_round_to_play():
                self._ask_for_my_round()
            else:
                self._wait()

    def _wait(self):
        self.service.clock.sleep(self.rng.randrange(SECOND))

    def _has_a_round_to_play(self):
        room = self._room
        if not room or room["status"] != "playing":
            return False
        return any(each["id"] == room["you"] and not each["done"] for each in room["members"])

    def _be_renamed_in_the_room(self):
        if room := self._room:
            renaming = RenameInRoom(f"Pupil {self.rng.randrange(100)}", room["id"])
            self.service.operator.act(self.player["id"], renaming)
            self.service.operator.look_up(self.player["id"], room["id"])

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
