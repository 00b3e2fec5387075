/** One match with a guest in each seat. It uses only what any client may, and never the cookie. */
import { t } from "@lingui/core/macro";
import { type LiveMatch, Parlour } from "parlour-client";
import { parlour } from "../api/client";
import type { GameInfo, NewMatch } from "../api/types";
import { readTabState, writeTabState } from "../ui/useTabState";

interface Wanted {
  config: Record<string, unknown>;
  /** With the bots. It is brought within what the config allows. */
  players: number;
  bots: number;
}

/** What the tab remembers, so that a reload goes on with the same match. */
interface Kept {
  id: string;
  /** A match that was made with other options or seats may not work under the edited rules. */
  options: string;
  people: number;
  watchToken: string | null;
  /** The seats that the config allows, which a match no longer tells once it has begun. */
  fewest: number;
  most: number;
}

export interface Table extends Kept {
  seats: LiveMatch[];
  watcher: LiveMatch | null;
}

const optionsOf = ({ configSchema, fewestSeats, seats }: GameInfo) =>
  JSON.stringify([configSchema, fewestSeats, seats]);

const clients: Parlour[] = [];

/** The same guests play every match of this tab, since an address may make only so many. */
async function guest(index: number) {
  const key = `try/guests/${index}`;
  const token = readTabState<string>(key) ?? undefined;
  clients[index] ??= new Parlour({ session: "token", storage: null, token });
  const client = clients[index];
  const letter = index < 26 ? String.fromCharCode(65 + index) : index;
  await client.session.ensure(t`Player ${letter}`);
  writeTabState(key, client.session.token);
  return client;
}

async function seatsOf({ id, people }: Kept) {
  const guests = await Promise.all(Array.from({ length: people }, (_, index) => guest(index)));
  return guests.map((client) => client.match(id));
}

async function open(kept: Kept): Promise<Table> {
  const seats = await seatsOf(kept);
  await Promise.all(seats.map((seat) => seat.refresh()));
  return { ...kept, seats, watcher: kept.watchToken ? parlour.watch(kept.watchToken) : null };
}

/** The match that this tab was showing. Null if there is none, or an edit has broken it. */
export async function resume(info: GameInfo) {
  const kept = readTabState<Kept>(`try/match/${info.name}`);
  return kept?.options === optionsOf(info) ? open(kept).catch(() => null) : null;
}

export async function restart(info: GameInfo, { config, players, bots }: Wanted) {
  const { name, watchable } = info;
  const key = `try/match/${name}`;
  const asked = { game: name, config, bots } as NewMatch;
  const host = await guest(0);
  const live = await host.start(asked).catch(async (error) => {
    // Some games allow a player only one open match.
    if (error.code !== "match_open") throw error;
    for (const client of clients)
      await client
        .match(error.matchId)
        .resign()
        .catch(() => {});
    return host.start(asked);
  });
  const { fewestSeats: fewest, mostSeats: most, joinCode } = await live.refresh();
  const people = Math.max(1, Math.min(Math.max(players, fewest), most) - bots);
  for (let index = 1; index < people; index++) await (await guest(index)).join(`${joinCode}`);
  if (people + bots < most) await live.start();
  const watchToken = watchable ? await live.watchLink() : null;
  const kept = { id: live.id, options: optionsOf(info), people, watchToken, fewest, most };
  writeTabState(key, kept);
  return open(kept);
}
