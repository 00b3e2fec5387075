"""What must hold once a run is over and the network is well again."""

from collections import Counter
from functools import cache
from itertools import accumulate, pairwise

from parlour.accounts.deleting import erase
from parlour.accounts.directory import Claim, claims_of
from parlour.accounts.records import EMAIL_CLAIM, IDENTITY_CLAIM, NAME_CLAIM
from parlour.clock import DAY
from parlour.errors import Refused
from parlour.games.spelling.text import plain
from parlour.matches import log, summaries
from parlour.matches.referee import Referee
from parlour.matches.summaries import DAILY_ROW
from parlour.moderation.action_log import Entry
from parlour.moderation.records import LOG_ENTRY
from parlour.players.sessions import new_session, signed_in
from parlour.players.wallet import LedgerRow
from parlour.replays.export import replay_of
from parlour.replays.verifying import Broken, verify
from parlour.standings.leaderboards import ScoreRow
from parlour.standings.records import PUZZLE_DAY
from parlour.storage import Table, read_all
from tests.simulation.accounts import audit_bans_and_names, finish_actions
from tests.simulation.identities import audit_backlogs
from tests.simulation.own_packs import audit_packs
from tests.simulation.rooms import audit_rooms
from tests.simulation.sockets import check_push


def audit(service):
    witness = service.witness
    finish_actions(service)
    rules_of = cache(lambda match_id: Referee(witness.matches[match_id]).rules)
    for intent in witness.intents:
        _took_effect_once(witness, intent, rules_of)
    for player_id, text in service.sockets.pushed:
        check_push(witness, player_id, text)
    for player in list(witness.players.values()):
        if player.deleting:
            erase(service.ctx, player.id)
    service.finish_backlogs()
    audit_bans_and_names(service)
    audit_backlogs(service)
    audit_packs(service)
    audit_rooms(service, _token)
    if service.worker:
        service.worker.audit()
    _nothing_is_stuck(service)
    for match in witness.matches.values():
        _replays(witness, match, service.clock.now())
    for player in witness.players.values():
        _paid_once(service, player)
    _nothing_is_missing_or_left_over(service)
    service.clock.jump(400 * DAY)
    service.tidy(1)  # The witness sees that no account loses anything.


def _took_effect_once(witness, intent, rules_of):
    require = witness.require
    if intent.kind == "deletion":
        gone = intent.player_id not in witness.players
        require(gone or not intent.acknowledged, f"deletion: {intent.player_id} is still there")
        return
    if intent.kind == "public":  # It may find a seat already held, or one that was left since.
        matches = filter(None, map(witness.matches.get, intent.effects))
        held = {match.id for match in matches if match.seat_of(intent.player_id) is not None}
        require(len(held) <= 1, f"once: asking in public took seats in {held}")
        return
    if intent.kind == "action":  # Its key counts for a day.
        times = [int(sort.partition("-")[0]) for sort in intent.effects]
        apart = all(later - earlier >= DAY for earlier, later in pairwise(times))
        require(apart, f"once: one action took effect as {intent.effects}")
        return
    require(len(intent.effects) <= 1, f"once: one {intent.kind} took effect as {intent.effects}")
    if intent.kind == "handover":  # Whoever has the place already may use its code.
        return
    if intent.acknowledged and not intent.effects:
        idle = any(_is_idle(match, intent.move) for match in intent.positions)
        require(idle, f"once: a {intent.kind} was acknowledged and not made: {intent.move}")
    if intent.kind == "move" and intent.effects:
        match_id, number, text = intent.effects[0]
        if match := witness.matches.get(match_id):
            rules = rules_of(match_id)
            kept = match.log.split("\n")[number:][0].endswith(f" {text}")
            same = rules.decode(text) == rules.read_move(intent.move)
            require(kept and same, f"moves: {intent.move} is not in match {match_id}")


def _is_idle(match, move):
    """Whether the move would change nothing, as revealing an open cell does."""
    referee = Referee(match.model_copy())
    try:
        return not referee.move(0, referee.rules.read_move(move), match.last_at, match.last_at)
    except Refused:
        return False


def _nothing_is_stuck(service):
    """Two days on, one look ends any match with a clock, and its player can resign any other."""
    witness, require = service.witness, service.witness.require
    for match in witness.matches.values():
        due = [match.seat(seat) for seat in Referee(match).waiting_on()]
        timed = match.game == "buzzer" and match.deadline  # It has phases that wait on nobody.
        playable = match.status != "playing" or ((due or timed) and all(s.player for s in due))
        require(playable, f"stuck: match {match.id} waits on nobody who can move")
    service.clock.jump(2 * DAY)
    for player_id in list(witness.players):
        player = witness.players[player_id]  # The end of another's match may have changed it.
        if player.kind == "nickname" or not _alive(player, service.clock.now() + DAY):
            continue
        token = _token(service, player)
        service.send(token, "GET", "/v2/me")
        require(not witness.players[player.id].open, f"stuck: {player.id} dodged a timeout")
        for match in list(witness.matches.values()):
            seated = match.seat_of(player.id) is not None
            if seated and not match.over and _alive(match, service.clock.now() + DAY):
                clockless = match.deadline is None and len(match.seats) == 1
                unlimited = match.in_round and match.deadline > match.created + 2 * DAY
                method, step = ("POST", "/resign") if clockless or unlimited else ("GET", "")
                service.send(token, method, f"/v2/matches/{match.id}{step}")
                require(witness.matches[match.id].over, f"stuck: match {match.id} does not end")


def _alive(record, at):
    return record.expires is None or record.expires > at


def _token(service, player):
    """It lifts any ban, so that the audit can look through their eyes."""
    session = new_session(service.ctx, DAY)
    player = player.model_copy(update={"sessions": [session], "banned": False})
    service.store.commit([player.write()])
    return signed_in(player, session).token


def _replays(witness, match, now):
    """One that no player could come back to is finished here, in memory."""
    referee = Referee(match.model_copy())
    referee.settle(now)
    if not referee.match.over:
        referee.resign(0, now, now)
    try:
        replayed = verify(replay_of(referee).model_dump(mode="json"), match.commitment)
        same = (replayed.state, replayed.match.log) == (referee.state, referee.match.log)
        witness.require(same, f"replay: match {match.id} replays to another state")
    except Broken as cause:
        witness.require(False, f"replay: match {match.id}: {cause}")


def _paid_once(service, player):
    """Work out each match's coins from its log, without the rules, and compare the ledger."""
    witness, require = service.witness, service.witness.require
    ledger = [LedgerRow.of(item) for item in read_all(service.store, Table.LEDGER, player.id)]
    balances = list(accumulate(row.amount for row in ledger))
    adds_up = balances == [row.balance for row in ledger] and [0, *balances][-1] == player.coins
    require(adds_up and min(balances, default=0) >= 0, f"coins: {player.id} has the wrong balance")

    owed = {None: [("opening", 100)] * player.is_account}
    own = [match for match in witness.matches.values() if match.seat_of(player.id) == 0]
    for match in own:
        owed[match.id] = _owed(match, witness.balance_before_end.get(match.id))
    for row in ledger:
        if row.reason != "grant":
            reason, amount = (owed.get(row.match_id) or [(None, 0)]).pop(0)
            # A charge takes what there is.
            right = (row.reason, row.amount) == (reason, max(amount, row.amount - row.balance))
            require(right, f"coins: {player.id} was due {reason} {amount}, and got {row}")
    require(not any(owed.values()), f"coins: {player.id} is still due {owed}")
    for match in own:
        net = sum(row.amount for row in ledger if row.match_id == match.id)
        require(match.paid.get(0, 0) == net, f"coins: match {match.id} shows the wrong change")

    dailies = Counter((match.game, day) for match in own if (day := PUZZLE_DAY.of(match)))
    require(max(dailies.values(), default=0) <= 1, f"once: {player.id} had a second daily try")


def _owed(match, balance_before_end):
    owed, ending = [], match.result and match.result.reason
    if match.setup.staked:
        draw, rules = match.setup.draw, Referee(match).rules
        for entry in log.entries(match):
            if (
                not entry.text.startswith("!")
                and (move := rules.decode(entry.text)).type == "letter"
            ):
                price, hit = draw.prices[move.letter], move.letter in plain(draw.phrase)
                owed.append(("letter", -price) if hit else ("miss", -2 * price))
        if ending == "solved":
            owed.append(("win", 100))
        if ending == "timeout" and balance_before_end:
            owed.append(("timeout", -20))
    if PUZZLE_DAY.of(match) is not None and ending == "solved":
        owed.append(("daily", 10))
    return owed


def _nothing_is_missing_or_left_over(service):
    """Lists, boards, names and ledgers agree with the matches and players, deleted ones too."""
    witness, require = service.witness, service.witness.require
    players, matches = witness.players, witness.matches.values()

    def compare(what, found, wanted):
        require(set(found) == set(wanted), f"rows: {what} differ in {set(found) ^ set(wanted)}")

    now = service.clock.now()  # What has expired may be there or not.
    seats = [
        key for m in matches for key, row in summaries.summary_states(m).items() if _alive(row, now)
    ]
    rows = [key for key in service.tables.keys(Table.SEATS) if "#" not in key.partition]
    listed = [item.key for item in service.store.get(rows) if _alive(item, now)]
    compare("lists of matches", listed, seats)
    scores = [best for player in players.values() for best in player.best.items()]
    stored = [key[1:] for key in service.tables.keys(Table.SCORES)]
    log_rows = map(Entry.of, LOG_ENTRY.read_all(service.store))
    cleared = {entry.player_id for entry in log_rows if entry.type in ("ban", "clearScores")}
    for match in matches:
        row = tuple(DAILY_ROW.of(match) or ())
        if row and (row in stored or match.seat(0).player not in cleared):
            scores.append(row)
    compare("boards", stored, scores)
    rows = [key for key in service.tables.keys(Table.SCORES) if key.partition.endswith("#rating")]
    shown = [(item.key.partition, ScoreRow.of(item)) for item in service.store.get(rows)]
    ratings = [(f"{g}#rating", p.id, p.rating(g)) for p in players.values() for g in p.stats]
    compare(
        "ratings",
        [(board, row.player_id, row.score) for board, row in shown],
        [rating for rating in ratings if rating[-1] is not None],
    )
    accounts = [player for player in players.values() if player.is_account]
    ledgers = [key.partition for key in service.tables.keys(Table.LEDGER)]
    compare("ledgers", ledgers, [player.id for player in accounts])
    keys = service.tables.keys(Table.USERS)
    names = [
        key for key in keys if any(t.fits(key) for t in (NAME_CLAIM, EMAIL_CLAIM, IDENTITY_CLAIM))
    ]
    claims = [(item.key, Claim.of(item).player_id) for item in service.store.get(names)]
    compare("names", claims, [(key, p.id) for p in accounts for key in claims_of(p)])

    for match in matches:
        for _, seat in match.taken():
            if seat.player and seat.player.isdigit():
                owner = players.get(seat.player) or witness.tidied.get(seat.player)
                require(owner, f"deletion: match {match.id} still names {seat.player}")
                kept = not (owner and owner.is_account) or match.expires is None
                require(kept, f"rows: match {match.id} will expire although it is an account's")
