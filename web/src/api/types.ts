/** Short names for the types that `npm run types` generates from docs/openapi.json. */
import type { components, paths } from "./schema";

type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type Got<Path extends keyof paths> = paths[Path] extends { get: { responses: { 200: infer R } } }
  ? Json<R>
  : never;
type Sent<Path extends keyof paths> = paths[Path] extends { post: { requestBody?: infer R } }
  ? Json<R>
  : never;

export type Player = Got<"/v2/me">;
export type Daily = Got<"/v2/daily">;
export type Brief = Got<"/v2/matches">["items"][number];
export type NewMatch = Sent<"/v2/matches">;
export type Move = Sent<"/v2/matches/{id}/moves">;

export type Match = Got<"/v2/matches/{id}">;
export type Game = Match["game"];
export type MatchOf<G extends Game> = Extract<Match, { game: G }>;

export type Review = Got<"/v2/matches/{id}/review">;
export type ReviewOf<G extends Game> = Extract<Review, { game: G }>["review"];

export type Pack = Got<"/v2/packs/{id}">;
export type PackBrief = Got<"/v2/packs">["items"][number];
export type NewPack = Sent<"/v2/packs">;
export type Language = NonNullable<NewPack["language"]>;
export type Preview = components["schemas"]["PackPreview"];
export type PreviewRequest = Sent<"/v2/packs/preview">;
