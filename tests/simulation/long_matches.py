"""People who see long matches through, and so reach the late states that others never do."""

import json

from parlour.games.minesweeper import grid
from parlour.games.number import LARGEST_MAX
from tests.simulation.person import Person

_CODES = {"colors": list("ABCDEF"), "codeLength": 8, "maxAttempts": 40}
_CARDS = {"run": "straight", "turnSeconds": 3600}
_MATCHES = (
    *[{"game": "minesweeper"}] * 3,
    {"game": "minesweeper", "config": {"rows": 16, "cols": 16, "mines": 40}},
    *[{"game": "mastermind", "config": _CODES}] * 3,
    {"game": "mastermind", "config": _CODES | {"players": 2, "roundSeconds": 3600}},
    {"game": "cards", "config": _CARDS},
    *[{"game": "cards", "config": _CARDS, "bots": 1}] * 2,
    *[{"game": "quiz", "config": {"questions": n, "seconds": 600}} for n in (10, 20)],
    *[{"game": "number", "config": {"max": LARGEST_MAX}}] * 4,
    *[{"game": "phrase"}] * 3,
)


class Stayer(Person):
    """Plays each match to its end, hears of other seats' moves by push, and seldom wanders off."""

    at_once = (*[1] * 30, 2, 3)
    goes_offline = 0.02
    peeks = 0.1

    def __init__(self, service, number, invitations):
        super().__init__(service, number, invitations, focus=20, sociable=False)
        self._pushes_read = 0

    def _next(self):
        if self.rng.random() < 0.02:
            return super()._next()
        if self._offline and self.rng.random() < 0.3:
            return self._reconnect_the_phone
        if any(match["you"] in match["waitingOn"] for match in self._open.values()):
            return self._move
        if len(self._open) > 1:
            return self._wait_for_a_push
        return self._join if self._invitations and not self._hosts() else self._start_a_long_match

    def _hosts(self):
        return any(match["status"] == "waiting" for match in self._open.values())

    def _start_a_long_match(self):
        self._start_with(self.rng.choice(_MATCHES))

    def _wait_for_a_push(self):
        """A push may be lost, or the socket may have ended, so at last they ask and reconnect."""
        for doubling in range(8):
            self.service.clock.sleep(50 * 2**doubling)
            if self._read_pushes():
                return
        self._poll()
        self._listening_as = None

    def _read_pushes(self):
        pushed, news = self.service.sockets.pushed, False
        for player_id, text in pushed[self._pushes_read :]:
            if player_id == self.player["id"] and (match := json.loads(text).get("match")):
                known = self._open.get(match["id"])
                if known and known["version"] < match["version"]:
                    self._remember(match)
                    news = True
        self._pushes_read = len(pushed)
        return news

    def _choose_move(self, shown):
        """They peek to keep off the mines, or no board would last."""
        match = self.service.witness.matches.get(shown["id"])
        if not match or match.game != "minesweeper" or self.rng.random() < 0.01:
            return super()._choose_move(shown)
        hidden = [cell for cell, face in enumerate(match.state["cells"]) if face == "H"]
        if not hidden:
            return super()._choose_move(shown)
        y, x = divmod(cell := self.rng.choice(hidden), match.config["cols"])
        if cell in grid.from_hex(match.state["mines"]):
            return {"type": "flag", "x": x, "y": y, "flag": "R"}
        return {"type": "reveal", "x": x, "y": y}
