"""People who keep packs of their own and share matches, and what must hold of that."""

from base64 import b64encode
from collections import Counter

from parlour.packs.own_packs import OwnPack, PackSummary
from parlour.packs.records import OWN_PACK, OWN_PACK_SUMMARY
from tests.simulation.intents import Intent
from tests.simulation.person import Person

_PHRASES = ("grey heron", "barn owl", "little grebe", "marsh harrier", "sand martin", "woodcock")


class Author(Person):
    peeks = 0.7

    def __init__(self, service, number, packs):
        """`packs` has everyone's, as each was last seen, by id."""
        super().__init__(service, number, [], focus=1, sociable=False)
        self._packs, self._mine = packs, []

    def _next(self):
        weights = {
            self._write: (2 if self._mine else 10) * (not self.player["guest"]),
            self._rewrite: 4 * bool(self._mine),
            self._throw_away: 2 * bool(self._mine),
            self._practise: 8 * bool(self._packs) * (not self._open),
            self._move: 10 * bool(self._open),
            self._share: 6 * bool(self._finished),
            self._be_moderated: 1,
            super()._next(): 6,
        }
        return self.rng.choices(list(weights), list(weights.values()))[0]

    def _contents(self):
        phrases = [{"text": text} for text in self.rng.sample(_PHRASES, 4)]
        return {"title": "Birds", "phrases": phrases}

    def _write(self):
        body, intent = self._contents(), Intent("pack")
        self._preview([each["text"] for each in body["phrases"]])
        reply = self.send("POST", "/v2/packs", body, intent=intent, idempotency_key=self._key())
        if self._keep(reply):
            self._mine.append(reply.json["id"])

    def _preview(self, texts):
        witness, file = self.service.witness, b64encode("\n".join(texts).encode()).decode()
        if (reply := self.send("POST", "/v2/packs/preview", {"file": file})).status == 200:
            witness.events["packs previewed"] += 1
            read = [each["text"] for each in reply.json["phrases"]]
            witness.require(read == texts, f"packs: a preview read {texts} as {read}")

    def _rewrite(self):
        """In two tabs at once, from the same version."""
        if self._mine and (pack := self._packs.get(self._mine[-1])):
            intent, target = Intent("pack edit"), f"/v2/packs/{pack['id']}"

            def save():
                body = self._contents() | {"version": pack["version"]}
                self._keep(self.send("PUT", target, body, intent=intent))

            self.service.clock.together([save] * 2)
            self._keep(self.send("GET", target))

    def _throw_away(self):
        if self._mine:
            self._packs.pop(pack_id := self._mine.pop(0), None)
            self.send("DELETE", f"/v2/packs/{pack_id}", repeatable=True)

    def _practise(self):
        if self._packs:
            body = {"game": "phrase", "config": {"pack": self.rng.choice(list(self._packs))}}
            intent, key = Intent("start"), self._key()
            self._note(self.send("POST", "/v2/matches", body, intent=intent, idempotency_key=key))

    def _share(self):
        witness, match_id = self.service.witness, self._finished[-1]
        reply = self.send("POST", f"/v2/matches/{match_id}/share", repeatable=True)
        if reply.status == 200:
            target = f"/v2/shared/{reply.json['token']}"
            shown = self.service.send(None, "GET", target, intent=Intent(match_id=match_id))
            witness.events["shared matches read"] += shown.status == 200
            witness.require("own-" not in shown.text, f"packs: a link gave one away: {shown.text}")

    def _keep(self, reply):
        if reply.status < 300:
            self._packs[reply.json["id"]] = reply.json
        return reply.status < 300


def audit_packs(service):
    witness, require = service.witness, service.witness.require

    def stored(record_type):
        return service.store.get(
            [*filter(record_type.fits, service.tables.keys(record_type.table))]
        )

    packs = [OwnPack.of(item) for item in stored(OWN_PACK)]
    listed = {item.key: PackSummary.of(item).version for item in stored(OWN_PACK_SUMMARY)}
    require(listed == {p.summary_key(): p.version for p in packs}, "packs: a list is out of step")
    counted = {player.id: player.packs for player in witness.players.values() if player.packs}
    require(counted == Counter(pack.owner for pack in packs), "packs: a count is out of step")
    for pack in packs:
        owner = witness.players.get(pack.owner)
        require(owner and pack.withdrawn == owner.banned, f"packs: {pack.id} ignores a ban")
    for match in witness.matches.values():
        if str(match.config.get("pack")).startswith("own-"):
            witness.events["matches on own packs"] += 1
            require(not match.setup.staked, f"packs: match {match.id} is for coins")
