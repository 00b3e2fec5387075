/** The trip to the sign-in provider and back. The server talks to it; the page only travels. */
import { t } from "@lingui/core/macro";
import { useSyncExternalStore } from "react";
import { parlour } from "../api/client";
import { readTabState, writeTabState } from "../ui/useTabState";

export interface Trip {
  /** The page to come back to. */
  from: string;
  /** Without this, the ID token is only held, for a form on that page. */
  signIn?: boolean;
}

type Begun = Trip & { state: string; verifier: string };

// Not shown.
const TRIP = "provider trip";
// Not shown.
const BEEN_HERE = "parlour provider used";
/** The server takes a token in place of a password for 5 minutes. */
const HELD_MS = 4 * 60_000;

/** On a shared device, the provider may still know the person who signed out of Parlour. */
function usedBefore() {
  try {
    return localStorage.getItem(BEEN_HERE) !== null;
  } catch {
    return true;
  }
}

function noteUse() {
  try {
    localStorage.setItem(BEEN_HERE, "yes");
  } catch {
    // Storage is forbidden, and `usedBefore` allows for that.
  }
}

export async function depart(trip: Trip) {
  const body = { afresh: !trip.signIn || usedBefore() };
  const { url, ...secrets } = await parlour.request("POST /v2/sessions/external/begin", { body });
  writeTabState(TRIP, { ...trip, ...secrets });
  location.assign(url);
}

export const tripUnderWay = () => readTabState<Begun>(TRIP);

/** `query` is what the provider put in the address. Throws a sentence for the player. */
export async function arrive(trip: Begun | null, query: URLSearchParams) {
  if (!trip || query.get("state") !== trip.state) {
    throw new Error(t`This sign-in was not begun in this tab, or it is already over.`);
  }
  const code = query.get("code");
  if (!code) {
    // The provider's own words are not shown, because anyone can put text in an address.
    const cancelled = query.get("error") === "access_denied";
    throw new Error(
      cancelled ? t`The sign-in was cancelled.` : t`The provider refused the sign-in.`,
    );
  }
  const body = { code, verifier: trip.verifier };
  const { idToken } = await parlour.request("POST /v2/sessions/external/redeem", { body });
  noteUse();
  if (trip.signIn) await parlour.session.signInWith(idToken);
  else hold(idToken);
  writeTabState(TRIP, null);
}

// In memory alone, so that the next person at this device cannot find it.
let held: string | undefined;
let expiry: ReturnType<typeof setTimeout> | undefined;
const watchers = new Set<() => void>();

export function hold(idToken: string | undefined) {
  held = idToken;
  clearTimeout(expiry);
  if (idToken) expiry = setTimeout(() => hold(undefined), HELD_MS);
  for (const tell of watchers) tell();
}

parlour.on("session", ({ previous }) => previous && hold(undefined));

function watch(tell: () => void) {
  watchers.add(tell);
  return () => watchers.delete(tell);
}

export const useHeldToken = () => useSyncExternalStore(watch, () => held);
