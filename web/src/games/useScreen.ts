/** Fetches the ES module that a game's package brings. */
import { useQuery } from "@tanstack/react-query";
import type { GameInfo, Match } from "../api/types";
import type { Mount } from "./types";

const MOST_RETRIES = 30;
const LONGEST_PAUSE_MS = 10_000;

const failures = new Map<string, number>();

/** Browsers tell a failed fetch from a faulty script only by the words of the error. */
export const isUnreachable = (error: unknown) =>
  error instanceof TypeError && /imported module|module script/i.test(error.message);

async function load(game: string, address: string) {
  const url = new URL(address, location.origin);
  // A browser remembers that an import failed, so each try needs an address of its own.
  const failed = failures.get(address) ?? 0;
  if (failed) url.searchParams.set("retry", String(failed));
  try {
    const { mount, css } = await import(/* @vite-ignore */ url.href);
    // Not shown.
    if (typeof mount !== "function") throw new Error("A screen must export a function `mount`.");
    if (typeof css === "string") adopt(css, `[data-screen="${CSS.escape(game)}"]`);
    return mount as Mount;
  } catch (error) {
    failures.set(address, failed + 1);
    if (!isUnreachable(error)) console.error(`The screen of ${game} could not be loaded.`, error);
    throw error;
  }
}

/** The Content-Security-Policy forbids a `<style>` element, but not a sheet made by a script. */
function adopt(css: string, scope: string) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  // Nesting ties each rule to this screen, but would drop an animation's frames.
  const frames = [...sheet.cssRules].filter((rule) => rule instanceof CSSKeyframesRule);
  sheet.replaceSync(`${frames.map(({ cssText }) => cssText).join("")} .felt ${scope} {${css}}`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** A lobby calls this too, so that no clock runs while the script is fetched. */
export function useScreen(info: GameInfo | undefined, match: Match | undefined) {
  const { name = "", screen, rulesVersion } = info ?? {};
  // A match that began under earlier rules needs the screen that was made for them.
  const version = match?.rulesVersion ?? rulesVersion;
  const address = version === rulesVersion ? screen : `${screen}?rulesVersion=${version}`;
  return useQuery<Mount, unknown>({
    queryKey: ["screen", address],
    queryFn: () => load(name, `${address}`),
    enabled: Boolean(screen),
    staleTime: "static",
    gcTime: Infinity,
    retry: (count, error) => isUnreachable(error) && count < MOST_RETRIES,
    retryDelay: (count) => Math.min(1000 * 2 ** count, LONGEST_PAUSE_MS),
    refetchOnWindowFocus: false,
  });
}
