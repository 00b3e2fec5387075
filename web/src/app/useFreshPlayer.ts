/** Keeps the player's name and balance true when an operator, a clock or another tab changes them. */
import { useEffect } from "react";
import { useLocation } from "react-router";
import { parlour, queries } from "../api/client";

const TICK_MS = 10_000;
const IN_USE_MS = 30_000;
/** A tab that nobody uses waits this share of its idle time: an hour, after four idle hours. */
const IDLE_SHARE = 1 / 4;
const USES = ["pointerdown", "pointermove", "keydown", "wheel"];

let askedAt = Date.now();
let usedAt = Date.now();

/** A hidden tab asks nothing. The library asks when the tab is shown again. */
function ask() {
  if (parlour.session.state.player && document.visibilityState === "visible") {
    askedAt = Date.now();
    parlour.session.refresh().catch(() => {});
  }
}

/** Each request costs money on AWS, and a tab may be left open all day. */
function askIfDue() {
  // An open ledger may be waiting for a phrase to run out of time.
  const least = location.pathname === "/account" ? TICK_MS : IN_USE_MS;
  const wait = Math.max(least, (Date.now() - usedAt) * IDLE_SHARE);
  // To the nearest tick, since a timer can fire a little early.
  if (Date.now() - askedAt >= wait - TICK_MS / 2) ask();
}

function noteUse() {
  usedAt = Date.now();
  if (usedAt - askedAt >= IN_USE_MS) ask();
}

function follow() {
  const tabs = new BroadcastChannel("parlour-player");
  const shown = () => JSON.stringify(parlour.session.state.player);
  let known = parlour.session.state.player;
  tabs.onmessage = ({ data }) => data === shown() || ask();
  const timer = setInterval(askIfDue, TICK_MS);
  const ending = new AbortController();
  const { signal } = ending;
  for (const use of USES) addEventListener(use, noteUse, { passive: true, signal });
  addEventListener("focus", ask, { signal });
  const stop = parlour.session.subscribe(() => {
    const [before, player] = [known, parlour.session.state.player];
    known = player;
    if (!player || before?.id !== player.id || before === player) return;
    tabs.postMessage(shown());
    if (before.name !== player.name) queries.invalidateQueries();
    else if (before.coins !== player.coins) {
      for (const list of ["ledger", "stats", "matches"]) {
        queries.invalidateQueries({ queryKey: ["mine", list] });
      }
    }
  });
  return () => {
    stop();
    clearInterval(timer);
    ending.abort();
    tabs.close();
  };
}

// These pages put the balance in words, or beside a ledger that has just been read.
const SHOWS_COINS = ["/", "/game", "/account"];

export function useFreshPlayer() {
  const { pathname } = useLocation();
  useEffect(follow, []);
  useEffect(() => {
    if (SHOWS_COINS.includes(pathname)) ask();
  }, [pathname]);
}
