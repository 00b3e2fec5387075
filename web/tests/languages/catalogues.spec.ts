import { readdirSync, readFileSync } from "node:fs";
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { expect, test } from "@playwright/test";
import { LANGUAGES } from "../../src/languages/list";
import { faultOf, readCatalogue } from "./catalogues";
import { uncatalogued } from "./uncatalogued";

const english = await readCatalogue("en");

test("no words in the source go round the catalogue", () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `src/${name}`);
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((name) => uncatalogued(name, readFileSync(name, "utf8")))).toEqual([]);
});

test("the catalogues have just the messages of the source: if not, run `make catalogues`", async () => {
  const [catalogue] = await getCatalogs(getConfig());
  const messages = (entries: object = {}) =>
    Object.values(entries)
      .map(({ message, context }) => [message, context].join(" "))
      .sort();
  const wanted = messages(await catalogue?.collect());
  for (const language of LANGUAGES) expect(messages(await readCatalogue(language))).toEqual(wanted);
});

test("every placeholder has a name that a translator can read", () => {
  const numbered = Object.values(english).filter(({ message }) => /{\d/.test(`${message}`));
  expect(numbered.map(({ message }) => message)).toEqual([]);
});

for (const language of LANGUAGES) {
  test(`every message has a sound translation in ${language}`, async () => {
    const entries = await readCatalogue(language);
    const faults = Object.entries(english).flatMap(([id, { message = "" }]) => {
      const fault = faultOf(message, entries[id]?.translation ?? "", language);
      return fault ? [`"${message}" ${fault}`] : [];
    });
    expect(faults).toEqual([]);

    // A peg's letter is also its key.
    const pegs = Object.values(entries).filter(({ context }) => / peg$/.test(`${context}`));
    expect(new Set(pegs.map(({ translation }) => translation)).size).toBe(8);
  });
}

test("the check of translations finds each kind of fault", () => {
  const coins = "{n, plural, one {# coin for {name}} other {# coins for {name}}}";
  expect(faultOf("Hi, {name}", "Ciao, {name}", "it")).toBeNull();
  expect(faultOf("Hi, {name}", "", "it")).toMatch(/not translated/);
  expect(faultOf("Hi, {name}", "Ciao, {nome}", "it")).toMatch(/placeholders/);
  expect(faultOf("Hi, {name}", "Ciao, {name", "it")).toMatch(/not a valid/);
  expect(faultOf("<0>Hi</0>", "<0>Ciao", "it")).toMatch(/placeholders/);
  // In ICU, apostrophes round a placeholder make it plain text.
  expect(faultOf("Of {name}", "D'{name} d'ici", "fr")).not.toBeNull();
  expect(faultOf(coins, "{n, plural, one {# moneta} other {# monete}}", "it")).toMatch(/{name}/);
  expect(faultOf(coins, coins, "pl")).toBe("lacks the plural form many, few");
});

test("the check of the source finds each kind of stray word", () => {
  const stray = [
    "<p>left</p>",
    '<p>{won ? "won" : score}</p>',
    '<input aria-label="name" />',
    'const title = "Mastermind"',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: This is source code.
    "say(`${name} ran out of time`)",
    '<Trans>Hi, <a title="Your account">you</a></Trans>',
    '<Trans>You {won ? "won" : score}</Trans>',
    "coins.toLocaleString()",
  ];
  for (const source of stray) expect(uncatalogued("a.tsx", source), source).toHaveLength(1);
  const fine = '<p className="row spread" title={t`Your account`}><Trans>Hi <b>you</b></Trans></p>';
  expect(uncatalogued("a.tsx", fine)).toEqual([]);
});
