"""Playing for the bots. `Bots.bot_move` says when one moves, and what follows a fault."""

from parlour.matches.faults import GameFault
from parlour.matches.steps import MOST_WITHOUT_PEOPLE, Steps


def play_in_turn(steps: Steps, at: int, now: int) -> None:
    silent: set[int] = set()
    for _ in range(MOST_WITHOUT_PEOPLE):
        if not (due := _due(steps)):
            return
        if able := [seat for seat in due if seat not in silent]:
            if not _play(steps, able[0], at, now):
                silent.add(able[0])
        elif steps.match.deadline is not None:
            return
        else:
            with steps.or_abandon(at):
                steps.apply_resignation(due[0], at, now)
    if _due(steps):
        with steps.or_abandon(at):
            raise ValueError("The bots never stop moving.")


def play_out_of_turn(steps: Steps, at: int) -> None:
    """Ask each bot once, in a random order, until one of them has restarted the clock."""
    match, deadline, waited_on = steps.match, steps.match.deadline, steps.waiting_on()
    bots = [seat for seat in steps.may_move() if steps.is_bot(seat) and seat not in waited_on]
    for seat in steps.rules.stream(f"bots {match.version}").sample(bots, len(bots)):
        asked = match.deadline == deadline and seat in steps.may_move()
        if asked and _play(steps, seat, at, at):
            play_in_turn(steps, at, at)


def _due(steps: Steps) -> list[int]:
    """The bots that are waited on, or all that may move if nothing else could ever happen."""
    idle = steps.match.deadline is None and all(map(steps.is_bot, steps.may_move()))
    return list(filter(steps.is_bot, steps.waiting_on() or (steps.may_move() if idle else [])))


def _play(steps: Steps, seat: int, at: int, now: int) -> bool:
    """Say whether the bot moved."""
    match, rules = steps.match, steps.rules
    try:
        with steps.or_undo():
            stream = rules.stream(f"bot {match.version}")
            move = rules.bot_move(rules.config, steps.view(seat), seat, stream)
            moved = move is not None and steps.apply_move(seat, move, at, now)
            if not moved and seat in steps.waiting_on():
                raise ValueError("The bot is waited on, but its move changes nothing.")
    except GameFault:
        if match.setup.staked:  # Nobody may win coins from a fault.
            match.abandon(at, failed=True)
        return False
    return moved
