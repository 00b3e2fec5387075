/** Who is playing. */
import type { Player } from "parlour-client";
import { useSession } from "parlour-client/react";
import { parlour } from "./client";

/** `data` is the player, null for a visitor, or undefined until it is known. */
export function useMe() {
  const { player, error, ended } = useSession(parlour);
  return { data: player, error, ended };
}

export const isUnnamed = ({ guest, name }: Pick<Player, "guest" | "name">) =>
  guest && /^guest-\d+$/.test(name);

/** The current player. A visitor becomes a guest, and a guest takes the name if one is given. */
export async function ensurePlayer(name?: string) {
  const me = await parlour.session.ensure(name || undefined);
  if (name && isUnnamed(me)) await parlour.request("PATCH /v2/me", { body: { name } });
  return me;
}
