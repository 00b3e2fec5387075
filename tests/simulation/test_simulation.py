"""The guarantees hold under faults, and the simulation would say so if they did not."""

import os
import re
import subprocess
import sys
from collections import Counter
from functools import partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from parlour import catching_up, consequences
from parlour.accounts import identities, renewing, signin
from parlour.accounts.directory import Claim
from parlour.clock import HOUR
from parlour.digests import short_digest
from parlour.games import registry
from parlour.games.game import Coins, Step
from parlour.games.mastermind.rules import Mastermind
from parlour.games.phrase.rules import Phrase
from parlour.http import request
from parlour.idempotency import Receipt
from parlour.lobby import public, rematch, rush
from parlour.matches import events, log
from parlour.matches.match import Match
from parlour.matches.player_data import resign_all
from parlour.matches.playing import play
from parlour.matches.referee import Referee
from parlour.moderation import actions, performing
from parlour.packs.own_packs import OwnPack
from parlour.packs.player_data import follow_ban
from parlour.player_data import FEATURES
from parlour.players import backlog
from parlour.players.player import Player, stored_player
from parlour.players.records import BACKLOG_ENTRY
from parlour.players.sessions import read_token
from parlour.rooms import joining, moving, summary
from parlour.rooms import player_data as room_data
from parlour.rooms.loading import members_of
from parlour.rooms.results import record_room_result
from parlour.rooms.room import Member, Room
from parlour.standings.player_data import clear_scores
from parlour.standings.ratings import rate_players
from parlour.standings.stats import count_matches
from parlour.storage import Delete, Key, Record, Table, dynamodb
from parlour.worker import deadlines, sending
from parlour_cli.dumps import saving
from parlour_routes.live import _changes
from parlour_routes.models.matches import show_match
from parlour_routes.models.onlookers import show_watched
from parlour_routes.v2 import make_move
from tests.simulation.dynamodb import FAULTS
from tests.simulation.run import Breach, keep_to_one_core, simulate
from tests.simulation.themes import (
    FIRST_LONG_SEED,
    Theme,
    has_worker,
    is_restored,
    is_unruly,
    theme_of,
)
from tests.support.world import KEY

SEEDS = 144
SEEDS_A_TEST = 48  # Each theme comes three times or more.


@pytest.fixture(autouse=True)
def _on_one_core():
    with keep_to_one_core(int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))):
        yield


@pytest.mark.parametrize("first", range(0, SEEDS, SEEDS_A_TEST))
def test_every_guarantee_holds(first):
    counts = sum((simulate(seed).counts for seed in range(first, first + SEEDS_A_TEST)), Counter())

    # Runs in which nothing happened would pass too.
    assert all(counts[f"moves of {game}"] for game in (*registry.BUNDLED, "buzzer"))
    assert counts["begun with free seats"]
    assert all(counts[what] for what in ("public matches", "rematches", "pushes"))
    assert all(counts[what] for what in ("rounds solved", "password changes", "actions: ban"))
    assert all(counts[what] for what in ("guests of 90 days", "restores", "late moves dropped"))
    assert all(counts[what] for what in ("places moved", "items deleted by TTL"))
    assert all(counts[what] for what in ("watchers' checks: reply", "watchers' checks: push"))
    assert all(counts[what] for what in ("match.finished", "webhooks refused"))
    assert all(counts[what] for what in ("outside sign-ins", "own renames", "answers reviewed"))
    assert all(counts[what] for what in ("matches made in a rush", "matches on own packs"))
    assert all(counts[what] for what in ("actions by route", "resets by mail", "packs previewed"))
    assert all(counts[what] for what in ("names generated", "entries for accounts only"))
    assert all(counts[what] for what in ("codes redeemed", "resends by route", "spreadsheet rows"))
    assert all(counts[f"faults: {fault}"] for fault in (*FAULTS, "duplicate", "clock jump"))


def test_a_seed_gives_the_same_run_in_any_process():
    elsewhere = subprocess.run(
        [sys.executable, "-c", f"import {simulate.__module__} as run; print(run.simulate(7))"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.strip() == str(simulate(7))
    assert simulate(8).transcript not in elsewhere.stdout


def _win_twice(self, state, paid, win=Phrase._win):
    step = win(self, state, paid)
    return Step(state, step.result, [*step.coins, *[Coins(100, "win")] * self.setup.staked])


def _view_as_if_over(self, seat):
    return self.rules.view(self.state, seat, True)


def _log_no_resignation(match, entry, append=log.append):
    if entry.text != log.RESIGN:
        append(match, entry)


def _event_at_once(ctx, *facts, new_event=events.new_event):
    ctx.store.commit([write := new_event(ctx, *facts)])
    return write


def _drop_event(ctx, event, error):
    return [Delete(event.key)]


def _twice(consequence):
    return consequences, "CONSEQUENCES", (consequence, *consequences.CONSEQUENCES)


def _without(consequence):
    return consequences, "CONSEQUENCES", [c for c in consequences.CONSEQUENCES if c != consequence]


def _pushing(view):
    """Replies stay right, and each push has `view(referee, seat)`."""

    def reply(request, seated):
        shown = show_match(request, seated)
        shown.view = view(seated.referee, seated.seat)
        return shown

    return _changes, "show_match", reply


def _public_as_if_over(self):
    return self.rules.public_view(self.state, True)


def _pushed_to_watchers(request, referee):
    shown = show_watched(request, referee)
    shown.view = _public_as_if_over(referee)
    return shown


def _first_seats_view(self, state, over):
    return self.view(state, 0, over)


def _next_seats_view(referee, seat):
    return referee.view((seat + 1) % len(referee.match.seats))


def _only_rehash(player, password_hash, keep_session=None):
    player.password_hash = password_hash
    player.access_version += 1


def _keep_links_alive(player, *arguments, replace=Player.replace_password, **options):
    replace(player, *arguments, **options)
    player.access_version -= 1


def _whatever_its_password(ctx, proven, own_hash=None):
    return stored_player(ctx.store, proven.id)


def _never_the_same():
    """Each call of `perform` digests its request, and then its key."""
    calls = count()
    return lambda value: str(next(calls)) if len(value) == 2 else "the request"


def _admit_anyone(player, session, address, now):
    player.sessions.append(session)


def _forgetting(duty, steps):
    idle = {duty: lambda ctx, player: []}
    features = [f._replace(**idle) if getattr(f, duty) is steps else f for f in FEATURES]
    return actions, "FEATURES", features


def _no_steps(ctx, player, summaries=()):
    return []


def _one_page(*arguments, page=catching_up.page_of_summaries):
    return page(*arguments)[0], None


def _whoever_offered(ctx, offers):
    return [rush.Asker(stored_player(ctx.store, each.player_id), each.receipt) for each in offers]


def _never_expires(item):
    return item.expires is None


def _only_with_its_key(ctx, token):
    return read_token(ctx, token) if ctx.signing_key() == KEY else None


def _play_however_late(*arguments, if_moves_made, **options):
    return play(*arguments, **options)


def _take_again(ctx, room, player, own, code, device):
    for member in members_of(ctx, room.id):
        if member.handover and member.handover.digest == short_digest(code):
            return member if member == own else moving.move_place(ctx, room, member, player, own)
    return None


def _any_will_do(stored, *_):
    return stored.stage is not None


def _stays_a_member(member, nameless=Member.nameless, **changes):
    return nameless(member, **changes | {"moved": False})


def _without_match(ctx, member, to, writes):
    ctx.store.commit([to.write(), *writes])


def _hides_no_daily(referee, seat, hides=Referee.hides_from):
    return hides(referee, seat) and not (referee.match.setup.daily and referee.match.over)


def _begin_as_of_creation(referee, now, begin=Referee.begin, **_):
    begin(referee, now, first_state_at=referee.match.created)


def _of(*themes):
    return lambda seed: theme_of(seed) in themes


def _likely_seeds(name, breach):
    if "offer" in name or "pack" in name:
        return _of(Theme.CROWD if "offer" in name else Theme.AUTHORS)
    of_passwords = "password" in name or "link" in name
    if of_passwords or breach.startswith(("identities", "backlogs", "names", "ttl: an acc")):
        return _of(Theme.OUTSIDERS)
    if breach.startswith(("guests", "ttl: a guest")):
        return _of(Theme.REGULARS)
    if breach.startswith(("restore", "sessions")):
        return is_restored
    if breach.startswith(("bans: room", "places", "once: one handover")):
        return is_unruly
    if breach.startswith("rooms") or "round" in name:
        return _of(Theme.LESSON)
    if breach.startswith(("events", "worker")):
        return has_worker
    if breach.startswith("seats"):
        return _of(Theme.PARTY)
    if breach.startswith(("queue", "rematch", "ratings", "push:", "records", "a seat")):
        return _of(Theme.OPPONENTS)
    return _of(Theme.ANYTHING, Theme.LONG_MATCHES)


_UNDECLARED = public.QUEUE._replace(template=Key(Table.THROTTLES, "line#{digest}"))
_NO_BACKLOG = SimpleNamespace(fall_behind=lambda ctx, guest: Delete(BACKLOG_ENTRY.key(player="0")))
_NO_NOTE = partial(SimpleNamespace, overwrite=Delete)

SABOTAGE = {
    "no version check": (Record, "put", Record.overwrite, "moves: match .* lost a move"),
    "no receipts for moves": (Receipt, "is_on", lambda *_: False, "once: .* move"),
    "no receipts for starts": (Receipt, "created_id", lambda *_: None, "once: one start"),
    "a reward paid twice": (Phrase, "_win", _win_twice, "coins: "),
    "views that tell all": (Referee, "view", _view_as_if_over, "secrets: "),
    "no settling": (Match, "overdue", lambda *_: False, "stuck: "),
    "a gap in the log": (log, "append", _log_no_resignation, "replay: "),
    "no version check on a queue": (public.Queue, "put", Record.overwrite, "queue: "),
    "a rematch each": (rematch, "_existing_rematch", lambda *_: None, "rematch: "),
    "a match counted twice": (*_twice(count_matches), "counts: "),
    "a match rated twice": (*_twice(lambda change: [*rate_players(change)][:0]), "ratings: "),
    "pushes that tell all": (*_pushing(_view_as_if_over), "push: it gave away"),
    "pushes of another's view": (*_pushing(_next_seats_view), "push: .* not its own"),
    "public views that tell all": (Referee, "public_view", _public_as_if_over, "reply to a wat"),
    "pushes that tell watchers all": (
        _changes,
        "show_watched",
        _pushed_to_watchers,
        "push to a wa",
    ),
    "a rival's guesses on show": (Mastermind, "public_view", _first_seats_view, "a seat's guess"),
    "no version check on a member": (Member, "put", Record.overwrite, "rooms: .* second try"),
    "results that are not recorded": (*_without(record_room_result), "rooms: the standings"),
    "leaders that are never made again": (
        summary,
        "_is_current",
        _any_will_do,
        "rooms: the (lea|cou)",
    ),
    "a room that takes any guest": (Room, "require_account", lambda *_: None, "rooms: a guest"),
    "a round's secret let go at once": (Room, "reveals", lambda *_: True, "secrets: "),
    "a round's verdict told at once": (Room, "holds_back", lambda *_: False, "secrets: .*verdict"),
    "a match that ignores its round": (Match, "in_round", False, "rooms: .* outlives"),
    "sessions that outlive a password": (Player, "replace_password", _only_rehash, "kept other"),
    "a link that works twice": (Player, "replace_password", _keep_links_alive, "once: .*reset"),
    "a password proved too early": (signin, "_unchanged", _whatever_its_password, "an old one"),
    "no receipts for actions": (performing, "short_digest", _never_the_same(), "once: one action"),
    "a ban that lets one sign in": (signin, "admit", _admit_anyone, "bans: .* has a session"),
    "a ban that leaves scores": (*_forgetting("ban", clear_scores), "bans: .* on a board"),
    "a ban that leaves matches": (*_forgetting("ban", resign_all), "bans: .* still in match"),
    "a ban that leaves rooms": (room_data, "close_rooms", lambda *_: [], "bans: room"),
    "a rename that leaves boards": (catching_up, "rename_rows", _no_steps, "names: a board"),
    "a record that is not declared": (public, "QUEUE", _UNDECLARED, "records: .*line#"),
    "a TTL that comes early": (dynamodb, "_TIDY_AFTER", -HOUR, "ttl: .* still in use"),
    "an account's match left to TTL": (catching_up, "update_seats", _no_steps, "ttl: an acc"),
    "guests who end on day 30": (Player, "due_for_renewal", lambda *_: False, "guests: "),
    "a guest's matches left to TTL": (renewing, "backlog", _NO_BACKLOG, "ttl: a guest"),
    "a dump with no guests": (saving, "_belongs_in_dump", _never_expires, "restore: it lost"),
    "tokens that need their key": (request, "read_token", _only_with_its_key, "sessions: "),
    "a handover code that works twice": (joining, "take_over", _take_again, "once: one handover"),
    "a place that both keep": (Member, "nameless", _stays_a_member, "places: two players"),
    "a place without its match": (moving, "_commit_with_match", _without_match, "places: the ear"),
    "a lost daily that tells": (Referee, "hides_from", _hides_no_daily, "secrets: "),
    "a lobby's wait that is charged": (Referee, "begin", _begin_as_of_creation, "seats: .* told"),
    "an event outside its commit": (events, "new_event", _event_at_once, "events: "),
    "an event that is tried once": (sending, "_try_later", _drop_event, "events: .* never arr"),
    "a worker that sends no next job": (deadlines, "arm", lambda *_: None, "worker: "),
    "an offer that never ends": (
        rush,
        "_still_waiting",
        _whoever_offered,
        "queue: .* ask",
    ),
    "a backlog that ends after a page": (catching_up, "page_of_summaries", _one_page, "names: m"),
    "a backlog with no note": (backlog, "Record", _NO_NOTE, "backlogs: "),
    "no version check on a claim": (Claim, "put", Record.overwrite, "identities: "),
    "one nonce for every sign-in": (identities, "_nonce", lambda _: "same", "identities: .* code"),
    "no version check on a pack": (OwnPack, "put", Record.overwrite, "once: one pack edit"),
    "a ban that leaves packs": (*_forgetting("ban", follow_ban), "packs: .* ignores a ban"),
    "late moves that are played": (make_move, "play", _play_however_late, "late: "),
}


@pytest.mark.parametrize("name", SABOTAGE)
def test_it_finds_a_fault_that_is_put_there_and_prints_the_seed(monkeypatch, name):
    *target, breach = SABOTAGE[name]
    monkeypatch.setattr(*target)
    for seed in filter(_likely_seeds(name, breach), range(FIRST_LONG_SEED)):
        try:
            simulate(seed)
        except Breach as found:
            report = str(found)
            if re.search(breach, report):
                break
    else:
        pytest.fail(f"No run noticed {name}.")
    assert f"--seed {seed}'" in report
