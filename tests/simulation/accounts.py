"""Passwords, reset links and operators' actions: what people do, and what must hold of it."""

from contextlib import suppress
from functools import partial

from parlour.errors import Refused
from parlour.matches.referee import Referee
from parlour.moderation import actions
from parlour.moderation.performing import perform
from parlour.players.passwords import password_matches
from parlour.rooms.room import Room
from parlour.standings.leaderboards import ScoreRow
from parlour.storage import Table
from tests.simulation.dynamodb import Crash
from tests.simulation.intents import Intent
from tests.support.operators import token_in

_MOST_TRIES = 4


def operate(service, player_id, action):
    """An operator acts, and repeats it under one key until there is an answer."""
    if service.operator:
        return service.operator.act(player_id, action)
    intent = Intent("action", player_id=player_id)
    intent.repeat = partial(perform, service.ctx, None, player_id, action, key=service.new_key())

    def insist():
        for _ in range(_MOST_TRIES):
            try:
                return intent.repeat()
            except Crash:
                continue
            except Refused as refusal:
                if refusal.code != "busy":
                    break
        return None

    copies = 1 + service.network.strikes("duplicate")
    outcomes = service.pursue(intent, lambda: service.clock.together([insist] * copies))
    outcome = next(filter(None, outcomes), None)
    if outcome:
        intent.repeat = None
        service.witness.events[f"actions: {action.type}"] += 1
    return outcome


def change_password(person):
    """Meanwhile someone who knows the old one signs in."""
    service, old, new = person.service, person.password(), person.new_password()
    change = partial(person.send, "PUT", "/v2/me/password", {"current": old, "new": new})

    def intrude():
        service.clock.sleep(service.rng.randrange(30))
        sign_in(service, person.username, old)

    service.clock.together([change, intrude])


def reset_password(person):
    if link := operate(person.service, person.player["id"], actions.IssueResetLink()):
        _open_twice(person, link.token)


def reset_by_mail(person, email):
    service, postbox = person.service, person.service.ctx.mailer
    sent = len(postbox)
    service.send(None, "POST", "/v2/password-resets", {"email": email}, repeatable=True)
    for token in [token_in(mail.text) for mail in postbox[sent:] if mail.to == email]:
        service.send(None, "POST", "/v2/password-resets/check", {"token": token})
        service.witness.events["resets by mail"] += _open_twice(person, token)


def _open_twice(person, token):
    """At once, with two passwords. It says whether the link worked."""
    service, intent = person.service, Intent("reset")
    bodies = [{"token": token, "password": person.new_password()} for _ in range(2)]
    confirm = partial(service.send, None, "POST", "/v2/password-resets/confirm", intent=intent)
    service.clock.together([partial(confirm, body) for body in bodies])
    return bool(intent.effects)


def sign_in(service, username, password):
    credentials, intent = {"username": username, "password": password}, Intent(password=password)
    return service.send(None, "POST", "/v2/sessions", credentials, intent=intent)


def check_access(witness, before, player, intent):
    """For each commit of a player's record."""
    require = witness.require
    require(not (player.banned and player.sessions), f"bans: {player.id} has a session")
    if before.is_account and before.password_hash != player.password_hash:
        witness.events["password changes"] += 1
        require(len(player.sessions) <= 1, f"passwords: {player.id} kept other sessions")
        if intent.kind == "reset":
            intent.effects.append(player.id)
    elif intent.password and player.sessions != before.sessions:
        right = password_matches(intent.password, player.password_hash)
        require(right, f"passwords: an old one signed in as {player.id}")


def finish_actions(service):
    """Repeat each that never got an answer, as an operator is told to."""
    for intent in list(service.witness.intents):
        if intent.repeat:
            with suppress(Refused):
                service.pursue(intent, intent.repeat)
            intent.repeat = None


def audit_bans_and_names(service):
    witness, require, now = service.witness, service.witness.require, service.clock.now()
    banned = {player.id for player in witness.players.values() if player.banned}
    for row in map(ScoreRow.of, service.store.get(service.tables.keys(Table.SCORES))):
        require(row.player_id not in banned, f"bans: {row.player_id} is on a board")
        owner = witness.players.get(row.player_id)
        require(owner and owner.name == row.name, f"names: a board still shows {row.name}")
    for match in witness.matches.values():
        if not match.over and (match.expires or now) >= now:
            referee = Referee(match)
            playing = referee.rules.in_play(referee.state) if match.started else dict(match.taken())
            seated = {match.seat(index).player for index in playing}
            require(not seated & banned, f"bans: one is still in match {match.id}")
    keys = [k for k in service.tables.keys(Table.MATCHES) if k.partition.startswith("room#")]
    for item in service.store.get([key for key in keys if key.sort == "-"]):
        # `live` starts the rounds that are due, since a room may have run to its end by itself.
        if (room := Room.live(item, service.clock.latest)) and room.host in banned:
            is_closed = room.status(service.clock.latest) == "closed"
            require(is_closed, f"bans: room {room.id} is still open")
