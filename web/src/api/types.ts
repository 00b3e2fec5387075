/** Short names for the library's types. */
import type { Body, Item, Output } from "parlour-client";

export type { Game, Match, MatchOf, Move, NewMatch, Player } from "parlour-client";

export type Daily = Output<"GET /v2/daily">;
export type GameInfo = Item<"GET /v2/games">;
export type PackInfo = Output<"GET /v2/games">["packs"][number];
export type MatchSummary = Item<"GET /v2/matches">;

export type Pack = Output<"GET /v2/packs/{id}">;
export type PackSummary = Item<"GET /v2/packs">;
export type NewPack = Body<"POST /v2/packs">;
export type Language = NonNullable<NewPack["language"]>;
export type Preview = Output<"POST /v2/packs/preview">;
export type PreviewRequest = Body<"POST /v2/packs/preview">;
