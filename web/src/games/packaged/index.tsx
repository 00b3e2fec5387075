/** What the client gives to a game from a package, made from what the server says about it. */
import "./packaged.css";
import { plural, t } from "@lingui/core/macro";
import type { GameInfo, NewMatch } from "../../api/types";
import { lazily } from "../../ui/onDemand";
import type { Entry } from "../types";

const Setup = lazily("Setup", () => import("./Setup"));
const Review = lazily("Review", () => import("./Review"), null);

export function packaged(info: GameInfo): Entry {
  const { name, title, description, seats, fewestSeats, bots } = info;
  const [first, ...rest] = description.split(/\n\s*\n/).filter(Boolean);
  const usual = { game: name } as NewMatch;
  // A game for a party opens its lobby, even if it has bots.
  const quick =
    bots && seats === fewestSeats ? ({ game: name, bots: seats - 1 } as NewMatch) : usual;
  return {
    name,
    title,
    blurb: first ?? players(info),
    path: `/play/${encodeURIComponent(name)}`,
    art: <span className="monogram">{[...title][0]}</span>,
    rules: (
      <ul>{[first, ...rest, players(info)].map((text, at) => text && <li key={at}>{text}</li>)}</ul>
    ),
    quick: () => quick,
    stranger: seats > 1 ? { ...usual, public: true } : undefined,
    // A default may be one that a player cannot ask for, so only the changes are sent again.
    again: ({ config }) => changesFrom(info.defaults, config),
    Setup,
    Review: info.review ? Review : undefined,
  };
}

function players({ fewestSeats, seats }: GameInfo) {
  if (fewestSeats < seats) return t`For ${{ fewest: fewestSeats }} to ${{ most: seats }} players.`;
  return plural(seats, { one: "For one player.", other: "For # players." });
}

const changesFrom = (defaults: Record<string, unknown>, config: object) =>
  Object.fromEntries(
    Object.entries(config).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
    ),
  );
