/** Whole matches on a network that fails from a seed. `SEEDS=100` tries more. */
import { expect } from "@playwright/test";
import { type BadNetwork, FAULTS, seeded } from "./proxy.js";
import { duel, guess, guesses, NUMBER, pick, test } from "./support.js";

// A request that hangs is given up after this, not after 15 seconds.
const IMPATIENT = { timing: { timeout: 2000 } };

function spoil(network: BadNetwork, seed: number) {
  const [http, socket] = [seeded(seed), seeded(seed + 1000)];
  network.fault = () => (http() < 0.45 ? FAULTS[Math.floor(http() * FAULTS.length)] : undefined);
  network.socketFault = () => (["cut", "swallow"] as const)[Math.floor(socket() * 8)];
}

for (let seed = 1; seed <= Number(process.env.SEEDS ?? 3); seed++) {
  test(`seed ${seed}: both ends of a duel agree on every pick`, async ({ client, network }) => {
    const seats = await duel(client(IMPATIENT), client(IMPATIENT));
    spoil(network, seed);
    // Falling ranks make no run, until the host takes four that rise.
    const plans = [
      [13, 12, 11, 10, 9, 8, 1, 2, 3, 4],
      [26, 25, 24, 23, 22, 21, 20, 19, 18],
    ];
    const ends = await Promise.all(
      seats.map(async (match, seat) => {
        const versions: number[] = [];
        match.subscribe((state) => versions.push(state.match?.version ?? 0));
        for (const position of plans[seat] ?? []) {
          await match.until(({ myTurn }) => myTurn);
          await match.play(pick(position));
        }
        const end = await match.until((state) => state.match.result);
        expect(versions).toEqual([...versions].sort((a, b) => a - b));
        return end;
      }),
    );
    expect(ends[0]?.version).toBe(ends[1]?.version);
    for (const { view, result } of ends) {
      const bySeat = [0, 1].map((seat) => view.picks.filter((each) => each.seat === seat));
      expect(bySeat.map((picks) => picks.map(({ position }) => position))).toEqual(plans);
      expect(result?.winners).toEqual([0]);
    }
    expect(network.count(/moves/)).toBeGreaterThan(19);
  });

  // This game would take the same guess twice, so only the keys stand in the way.
  test(`seed ${seed}: 24 queued moves land once and in order`, async ({ client, network }) => {
    const parlour = client(IMPATIENT);
    const match = await parlour.start(NUMBER);
    const numbers = Array.from({ length: 24 }, (_, index) => index + 1);
    spoil(network, seed);
    const shown = new Set<string>();
    const played = numbers.map((number) => match.play(guess(number)));
    match.subscribe(({ match, pending }) => {
      const all = [...(match?.view.guesses ?? []), ...pending] as { number: number }[];
      shown.add(all.map(({ number }) => number).join());
    });
    await Promise.all(played);
    network.next(/./);
    expect(await guesses(parlour, match.id)).toEqual(numbers);
    expect([...shown]).toEqual([numbers.join()]);
  });
}
