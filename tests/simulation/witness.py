"""Sees every commit as it lands, and every reply, and notes what must never happen."""

import json
import re
from collections import Counter, defaultdict
from functools import lru_cache

from parlour.lobby.daily import closing_time
from parlour.lobby.records import OFFER
from parlour.lobby.rush import Offer
from parlour.matches.alarms import ALARM
from parlour.matches.match import Match
from parlour.matches.records import MATCH
from parlour.matches.referee import Referee
from parlour.moderation.records import LOG_ENTRY
from parlour.packs.records import OWN_PACK
from parlour.players.player import Player
from parlour.players.records import COUNTER, PLAYER
from parlour.players.wallet import LedgerRow
from parlour.records import type_of
from parlour.rooms.records import MEMBER, ROOM_ROUND
from parlour.rooms.room import Member, Room, room_key
from parlour.standings.records import PUZZLE_DAY
from parlour.storage import Table
from tests.simulation import accounts, identities, opponents, places
from tests.simulation.games import game_under_test
from tests.simulation.intents import INTENT, Intent

_IDS = re.compile(r'"(?:id|matchId)":"([0-9]+)"')
_DIGESTS = re.compile("[0-9a-f]{64}")
_type_of = lru_cache(4096)(type_of)


class Witness:
    def __init__(self, store, clock):
        self.store, self._clock = store, clock
        self.breaches = []
        self.intents = {}
        """As keys, in order."""
        self.matches = {}
        self.players = {}
        self.places = {}
        """Each member of a room as last written, by the member's id."""
        self.tries = Counter()
        """How many matches were dealt, by room, round and player."""
        self.sessions = {}
        """The player's id and the session's, by token."""
        self.tidied = {}
        """The matches and players that TTL has deleted, by id."""
        self.erased = {}
        """The matches that were deleted with their player, by id."""
        self.versions = {}
        """Each match of several seats, or with a watch link or a job, by id and version."""
        self.rematch_of = {}
        self.offers = {}
        """The intent behind each offer in a rush, by player and the revision of their record."""
        self.unqueued = set()
        """The matches that came through a restore. A dump has no queues."""
        self.pushed_in_time = set()
        """The pushes of a match whose round or day had ended, which may show its secret."""
        self.moves = Counter()
        self.events = Counter()
        self.balance_before_end = {}
        self.under_way = defaultdict(list)
        self._ledger_sums = defaultdict(int)
        self._seeds = {}
        self._stats_due = {}

    @property
    def latest(self):
        return self._clock.latest

    def require(self, holds, breach):
        if not holds:
            self.breaches.append(breach)

    def _is_declared(self, key):
        if _type_of(key) is not COUNTER:
            return _type_of(key) is not None
        # A counter's key fits nearly anything, but only a counter has an empty body.
        return all(item.body == "{}" for item in self.store.get([key]) if item)

    def committed(self, keys):
        intent, changed = INTENT.get(None) or Intent(), []
        self._note_other_records(keys, intent)
        keys = [key for key in keys if key.table in (Table.MATCHES, Table.LEDGER, Table.USERS)]
        members = []
        for key, item in zip(keys, self.store.get(keys), strict=True):
            if parts := MATCH.parts_of(key):
                self._match_written(parts["match"], item, intent)
            elif parts := PLAYER.parts_of(key):
                changed.append((parts["player"], item))
            elif item and (parts := MEMBER.parts_of(key)):
                members.append((parts["room"], Member.of(item)))
            elif key.table == Table.LEDGER and item:
                row = LedgerRow.of(item)
                self._ledger_sums[key.partition] += row.amount
                logged = row.reason != "grant" or intent.effects
                self.require(logged, f"once: a grant to {key.partition} is not in the log")
        for room_id, member in members:
            places.check_place(self, room_id, member, intent)
        for player_id, item in changed:
            self._player_written(player_id, Player.of(item), intent)
        while self._stats_due:
            player_id, allowed = self._stats_due.popitem()
            opponents.check_stats(self, self.players[player_id], allowed)

    def _note_other_records(self, keys, intent):
        for key in keys:
            record_type = _type_of(key)
            if not self._is_declared(key):
                self.breaches.append(f"records: {key} is not declared")
            if record_type is LOG_ENTRY:
                intent.effects.append(key.sort)
            elif record_type is OFFER:
                offer = Offer.of(self.store.get([key])[0])
                self.offers[offer.player_id, offer.player_revision] = intent
            elif record_type is OWN_PACK and intent.kind in ("pack", "pack edit"):
                intent.effects.append(key.partition)
                self.events["packs saved"] += 1

    def _player_written(self, player_id, player, intent):
        if not player.name:  # The blank that a deletion leaves.
            self.players.pop(player_id, None)
            return
        before = self.players.get(player_id, player)
        accounts.check_access(self, before, player, intent)
        cleared = {game: s.model_copy(update={"skill": None}) for game, s in before.stats.items()}
        may_clear = intent.kind in ("action", "deletion") or player.deleting
        self._stats_due.setdefault(player_id, [before.stats, *[cleared] * may_clear])
        self.players[player_id] = player
        identities.check_identity(self, player)
        total = self._ledger_sums[player_id]
        self.require(0 <= player.coins == total, f"coins: {player.coins} on a ledger of {total}")

    def expired(self, item):
        """TTL is about to delete this, which must be past use and no account's."""
        table, partition, _ = item.key
        self.events["items deleted by TTL"] += 1
        self.require(item.expires <= self._clock.now(), f"ttl: {item.key} was still in use")
        owners = [partition] if table == Table.SEATS else []
        if parts := MATCH.parts_of(item.key):
            match = self.matches.pop(parts["match"])
            self.tidied[match.id], owners = match, [seat.player for _, seat in match.taken()]
        elif parts := PLAYER.parts_of(item.key):
            owners = [parts["player"]]
        for owner in filter(None, map(self.players.get, owners)):
            self.require(not owner.is_account, f"ttl: an account lost {item.key}")
            active = any(session.expires > self._clock.now() for session in owner.sessions)
            self.require(not active or owner.backlog, f"ttl: a guest lost {item.key}")
            if table == Table.USERS:
                self.tidied[owner.id] = self.players.pop(owner.id)

    def restored(self):
        self.events["restores"] += 1
        self.unqueued = set(self.matches)

    def _match_written(self, match_id, item, intent):
        before = self.matches.pop(match_id, None)
        if item is None:
            self.erased |= {match_id: before} if before else {}
            return
        match = self.matches[match_id] = Match.of(item)
        self._seeds[match.seed] = match_id
        for waiting in self.under_way[match_id]:
            waiting.positions.append(match)
        if len(match.seats) > 1 or match.link_makers() or ALARM.of(match):
            self.versions[match_id, match.version] = match
        opponents.check_seats(self, match)
        if match.over and match.started is not None and not (before and before.over):
            self._stats_due |= opponents.stats_due(self, before, match, self._clock.latest)
        if before is None:
            opponents.check_queue(self, match)
            opponents.check_rush(self, match)
            if room := ROOM_ROUND.of(match):
                self.tries[room["id"], room["round"], match.seat(0).player] += 1
            intent.effects.append(match_id)
            return
        opponents.check_rematch(self, before, match)
        opponents.check_beginning(self, before, match)
        if intent.kind == "public" and len(match.taken()) > len(before.taken()):
            intent.effects.append(match_id)
        self.require(match.log.startswith(before.log), f"moves: match {match_id} lost a move")
        self.require(match.version >= before.version, f"moves: match {match_id} went back")
        self.require(before.result in (None, match.result), f"moves: {match_id} ended twice")
        owner = match.seats[0] and self.players.get(match.seat(0).player)
        if match.over and not before.over and owner:
            self.balance_before_end[match_id] = owner.coins
        self._note_moves(before, match, intent)

    def _note_moves(self, before, match, intent):
        added = match.log[len(before.log) :].split("\n")[:-1]
        for number, line in enumerate(added, before.log.count("\n")):
            _, seat, text = line.split(" ", 2)
            if not text.startswith("!") and match.seat(int(seat)).kind != "bot":
                intent.effects.append((match.id, number, text))
                self.moves[match.game] += 1
                self.events["moves in rooms"] += bool(ROOM_ROUND.of(match))
                on_time = intent.moves_made is None or intent.moves_made == _made(before, seat)
                self.require(on_time, f"late: a move in {match.id} was played in a later turn")

    def replied(self, text, intent):
        """Search a reply for the secrets of the matches that it is about, and for any seed."""
        named = {intent.match_id, *_IDS.findall(text)}
        for match in filter(None, map(self.matches.get, sorted(filter(None, named)))):
            if not match.over or not (match.result.winners or self._may_be_replayed(match)):
                leaks = game_under_test(match.game).leaks(text, Referee(match))
                self.require(not leaks, f"secrets: a reply gave away {leaks}: {text}")
        for digest in _DIGESTS.findall(text):
            if match := self.matches.get(self._seeds.get(digest)):
                self.require(self._may_be_replayed(match), f"secrets: a reply had a seed: {text}")

    def pushing(self, text):
        match = self.matches.get(json.loads(text)["id"])
        if match and match.over and self._may_be_replayed(match):
            self.pushed_in_time.add(text)

    def turned_away(self, token, entry):
        """A session that is on its player's record must work, after a restore too."""
        player, session_id = self.sessions.get(token, (None, None))
        player = self.players.get(player)
        live = player and not player.deleting and player.has_session(session_id, self.latest)
        self.require(not live, f"sessions: {entry.key} refused a live one")

    def shown(self, reply):
        """What a `/v2` reply says of a match must have been stored."""
        match = self.matches.get(reply["id"])
        if match and (reply["version"] > match.version or (reply["result"] and not match.over)):
            self.breaches.append(f"moves: a reply showed what was never stored: {reply}")

    def shown_room(self, reply):
        """An answer is of a round that has ended or, at their own pace, that is over for them."""
        if reply["pace"] == "host" and reply["status"] == "playing" and reply["result"]:
            told = reply["game"] == "quiz" and reply["result"]["state"] in ("solved", "missed")
            self.require(not told, f"secrets: a room gave a verdict early: {reply}")
            waits = 0 < reply["doneCount"] == reply["size"]
            self.require(not waits, f"rooms: a round waits for nobody: {reply}")
        self.shown_answer(reply, reply["round"], reply["answer"])

    def shown_answer(self, reply, round_, answer):
        if answer and reply["pace"] == "host" and (room := self.room(reply["id"])):
            ended = min(room.round_ends[round_ - 1], room.closes_at) <= self._clock.latest
            self.require(ended, f"secrets: a room gave its answer early: {answer} in {reply}")

    def room(self, room_id):
        [item] = self.store.get([room_key(room_id)])
        return item and Room.of(item)

    def _hides(self, match):
        """Whether its round is still being played, by the room as it is stored now."""
        room, round_ = self.room(ROOM_ROUND.of(match)["id"]), ROOM_ROUND.of(match)["round"]
        if not room or (room.pace == "own" and room.show_answers):
            return False
        return min([room.closes_at, *room.round_ends[round_ - 1 : round_]]) > self._clock.latest

    def _may_be_replayed(self, match):
        if ROOM_ROUND.of(match):
            return not self._hides(match)
        return (
            match.over
            if PUZZLE_DAY.of(match) is None
            else self._clock.latest >= closing_time(PUZZLE_DAY.of(match))
        )


def _made(match, seat):
    """How many moves the seat has made. Events, such as a resignation, begin with `!`."""
    entries = (line.split(" ", 2) for line in match.log.split("\n")[:-1])
    return sum(by == seat and not text.startswith("!") for _, by, text in entries)
