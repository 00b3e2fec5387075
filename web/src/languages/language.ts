/**
 * The page's language. It is fixed before any other script runs, and a switch reloads the page,
 * so `t` may be used anywhere, even at the top of a module.
 */
import { i18n, type Messages } from "@lingui/core";
import { LANGUAGES } from "./list";

const KEY = "parlour-language";

const CATALOGUES = import.meta.glob<Messages>("../../../layers/core/parlour/languages/*.po", {
  import: "messages",
});

// The part of each that the first load needs.
const FIRST_WORDS = import.meta.glob<Messages>("../../../layers/core/parlour/languages/*.po", {
  import: "messages",
  query: "?first",
});

function remembered() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null; // Storage is forbidden.
  }
}

const withoutRegion = (tag: string) => tag.replace(/-.*/, "");

/** Such as `it`. */
export const language =
  [remembered(), ...navigator.languages.flatMap((tag) => [tag, withoutRegion(tag)])].find(
    (code) => code && LANGUAGES.includes(code),
  ) ?? "en";

/** For dates and numbers: the language with the browser's region, such as `it-CH`. */
export const locale =
  navigator.languages.find((tag) => withoutRegion(tag) === language) ?? language;

const file = `../../../layers/core/parlour/languages/${language}.po`;

let whole: Promise<void> | undefined;

/** Modules translate as they load, so every script after the main one waits for this. */
export function loadWholeCatalogue() {
  whole ??= CATALOGUES[file]?.().then((messages) => i18n.load(language, messages));
  return whole;
}

export async function loadLanguage() {
  // Only the home page can do with the main script alone.
  if (location.pathname === "/") i18n.load(language, (await FIRST_WORDS[file]?.()) ?? {});
  else await loadWholeCatalogue();
  i18n.activate(language, [locale]);
  document.documentElement.lang = language;
}

/** Throws, and leaves the page as it is, if the network is down or storage is forbidden. */
export async function switchLanguage(code: string) {
  await fetch("/favicon.svg", { cache: "no-store" });
  localStorage.setItem(KEY, code);
  location.reload();
}
