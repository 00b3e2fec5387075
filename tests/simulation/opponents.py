"""What must hold of queues, rematches, counts and ratings, checked as each commit lands."""

from openskill.models import PlackettLuce

from parlour.lobby.records import QUEUE_NAME, REMATCH_ID
from parlour.matches import log
from parlour.players.player import GameStats, Skill
from parlour.rooms.records import ROOM_ROUND

RATED_CONFIGS = {
    "buzzer": {"rounds": 2},
    "cards": {"run": "rising", "faceUp": 4, "shuffled": True, "turnSeconds": 30},
    "mastermind": {
        "colors": ["R", "G", "B", "Y"],
        "codeLength": 6,
        "maxAttempts": 10,
        "players": 2,
        "roundSeconds": 120,
    },
}


def check_queue(witness, new):
    """Nobody is left waiting beside another."""
    beside = [
        m
        for m in witness.matches.values()
        if QUEUE_NAME.of(m) == QUEUE_NAME.of(new) and m is not new
        if m.id not in witness.unqueued
    ]
    current = (match for match in beside if not match.overdue(witness.latest))
    waiting = [match.id for match in current if match.status == "waiting"]
    if QUEUE_NAME.of(new) and new.status == "waiting":
        witness.require(not waiting, f"queue: match {new.id} was made while {waiting} waited")


def check_rush(witness, new):
    """A public match that is made full seats only players whose offers stand."""
    if QUEUE_NAME.of(new) and new.status != "waiting":
        witness.events["matches made in a rush"] += 1
        for _, seat in new.taken()[1:]:
            intent = witness.offers.get((seat.player, witness.players[seat.player].revision))
            witness.require(intent, f"queue: {seat.player} did not ask for a seat in {new.id}")
            if intent:
                intent.effects.append(new.id)


def check_seats(witness, match):
    players = [seat.player for _, seat in match.taken() if seat.player]
    witness.require(len(set(players)) == len(players), f"queue: {match.id} seats someone twice")
    if old := witness.matches.get(witness.rematch_of.get(match.id)):
        for index, seat in match.taken():
            # In the party game, seats move when gaps close and when a bot is in the way.
            places = old.seats if match.game == "buzzer" else [old.seat(index)]
            rightful = seat.player is None or {seat.player, None} & {s.player for s in places}
            witness.require(rightful, f"rematch: {seat.player} has another's seat in {match.id}")


def check_beginning(witness, before, match):
    """Play begins once, with those who were there, and at the time that its game was told."""
    if match.game != "buzzer" or match.started is None:
        return
    came = [seat.order for _, seat in before.taken()]
    playing = [seat.order for _, seat in match.taken()]
    if before.started is None:
        closed_gaps = before.seats[: len(came)] != [seat for _, seat in before.taken()]
        witness.events["begun with free seats"] += len(playing) < len(before.seats)
        witness.events["begun with gaps"] += closed_gaps
        witness.events["begun by itself"] += match.started == before.deadline
        kept = [order for order in playing if order and order in came] == [o for o in came if o]
    else:
        kept = (playing, match.started) == (came, before.started)
    witness.require(kept and len(playing) == len(match.seats) > 1, f"seats: {match.id} is wrong")
    told = match.state["began"] == match.started
    witness.require(told, f"seats: match {match.id} was not told when it began")


def check_rematch(witness, before, match):
    if REMATCH_ID.of(match) != REMATCH_ID.of(before):
        earlier = witness.matches.get(REMATCH_ID.of(before))
        abandoned = earlier is None or (earlier.over and earlier.started is None)
        witness.require(REMATCH_ID.of(match) and abandoned, f"rematch: {match.id} has a second one")
        witness.rematch_of[REMATCH_ID.of(match)] = match.id


def stats_due(witness, before, match, now):
    """By player, the stats that may follow from this ending, given their records before it."""
    present = {
        index: player
        for index, seat in match.taken()
        if (player := witness.players.get(seat.player)) and not player.deleting
        if seat.listed and player.kind != "nickname" and not ROOM_ROUND.of(match)
    }
    old = {seat: player.stats.get(match.game, GameStats()) for seat, player in present.items()}
    skills = _skills_due(before, match, present)
    witness.events["rated matches"] += bool(skills)
    due = {}
    for seat, player in present.items():
        counted = GameStats(
            played=old[seat].played + 1,
            won=old[seat].won + (seat in match.result.winners),
            skill=old[seat].skill if player.banned else skills.get(seat, old[seat].skill),
        )
        expired = player.expires is not None and player.expires <= now
        due[player.id] = [player.stats | {match.game: counted}, *[player.stats] * expired]
    return due


def check_stats(witness, player, allowed):
    def skills(stats):
        return {game: each.skill for game, each in stats.items() if each.skill}

    kind = "counts" if skills(player.stats) == skills(allowed[0]) else "ratings"
    witness.require(
        player.stats in allowed, f"{kind}: {player.id} has {player.stats}, not {allowed[0]}"
    )


def _skills_due(before, match, players):
    """A player who is banned or gone counts with the skill that they sat down with."""
    rated = (
        QUEUE_NAME.of(match)
        and match.config == RATED_CONFIGS.get(match.game)
        and (match.result.winners or match.result.ranks or " !" not in match.log)
        and all(players.get(index, seat).kind == "account" for index, seat in match.taken())
        and {entry.seat % 2 for entry in log.moves(match)} == {0, 1}
    )
    if not rated:
        return {}
    skills = {index: seat.skill for index, seat in before.taken()} | {
        index: player.stats.get(match.game, GameStats()).skill
        for index, player in players.items()
        if not player.banned
    }
    model = PlackettLuce()
    # The party game has two teams, of the even and the odd seats. The others have two seats.
    sides = [list(skills)[team::2] for team in (0, 1)]
    teams = [[model.rating(**dict(skills[seat] or {})) for seat in side] for side in sides]
    after = model.rate(teams, ranks=[int(side[0] not in match.result.winners) for side in sides])
    return {
        seat: Skill(mu=each.mu, sigma=each.sigma)
        for side, team in zip(sides, after, strict=True)
        for seat, each in zip(side, team, strict=True)
    }
