import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, enterAccount, forgive, heading, link, test } from "../support";
import { readCatalogue } from "./catalogues";
import { translator } from "./tour";

const it = await translator("it");
const de = await translator("de");
const WORDS = {
  Miagola: "gatto",
  Abbaia: "cane",
  "Roma è una grande…": "città",
  "Si beve in tazzina": "caffè",
};
const LIST = Object.entries(WORDS)
  .map(([hint, word]) => `${word}\t${hint}`)
  .join("\n");

test.use({ locale: "it-IT" });

/** Presses the right choice, or a wrong one. Gives the right answer. */
async function answer(page: Page, right: boolean) {
  const word = WORDS[(await page.locator(".asked[lang=it]").innerText()) as keyof typeof WORDS];
  const choices = page.locator(".felt").getByRole("button");
  await choices
    .filter(right ? { hasText: word } : { hasNotText: word })
    .first()
    .click();
  return word;
}

test("a whole lesson in Italian, from pasting the list to the report", async ({
  page: wall,
  phone,
  errors,
}) => {
  // A catalogue that only repeated the English would prove nothing.
  expect(it("Open the room")).not.toBe("Open the room");
  await enterAccount(wall);
  await wall.goto("/rooms");
  await link(wall, it("Host a room")).click();
  await wall.getByLabel(it("Paste a list")).fill(LIST);
  await wall.getByText(it("More options")).click();
  await wall.getByLabel(it("Rounds"), { exact: true }).fill("2");
  await wall.getByLabel(it("Time for a round")).selectOption("600");
  await wall.getByLabel(it("Give pupils made-up names, such as Brave Otter")).check();
  await button(wall, it("Open the room")).click();
  const code = await wall.locator(".invitation .code").innerText();
  const month = new Date().toLocaleDateString("it", { month: "long" });
  await expect(wall.getByRole("heading", { level: 1 })).toContainText(month);

  const [anna, bruno] = [await phone(), await phone()];
  await anna.goto("/");
  await anna.getByLabel(it("Invitation code")).fill(code.toLowerCase());
  await button(anna, it("Join")).click();
  await expect(anna.getByText(it("You will get a made-up name."))).toBeVisible();
  await button(anna, it("Join")).click();
  const name = await anna.locator(".me bdi").innerText();
  await expect(heading(anna, it("You are in, {name}", { name }))).toBeVisible();

  await test.step("a latecomer is refused until the room is unlocked", async () => {
    await bruno.goto(`/join/${code}`);
    await button(bruno, it("Join")).waitFor();
    await wall.getByText(it("Menu"), { exact: true }).click();
    await button(wall, it("Lock")).click();
    await button(wall, it("Unlock")).waitFor();
    await button(bruno, it("Join")).click();
    await expect(bruno.getByRole("alert")).toHaveText(
      it("The host has locked this room. Ask them to let you in."),
    );
    await button(wall, it("Unlock")).click();
    await button(wall, it("Lock")).waitFor();
    await wall.keyboard.press("Escape");
    await button(bruno, it("Join")).click();
    await expect(wall.locator(".names bdi")).toHaveCount(2);
    forgive(errors, /status of 4\d\d/);
  });

  const asked: string[] = [];
  for (const round of [1, 2]) {
    await button(wall, it("Start round {next}", { next: round })).click();
    await expect(
      heading(anna, it("Round {round} of {rounds}", { round, rounds: 2 })),
    ).toBeVisible();
    await expect(wall.locator(".wall-question")).toHaveAttribute("lang", "it");
    await expect(wall.locator(".wall-choices bdi[lang=it]")).toHaveCount(4);
    asked.push(await answer(anna, true));
    await expect(heading(anna, it("Your answer is in"))).toBeVisible();
    await answer(bruno, false);
    await expect(heading(anna, it("You got it"))).toBeVisible();
    await expect(heading(bruno, it("Not this time"))).toBeVisible();
    await expect(bruno.locator(".revealed [lang=it]")).toHaveText(`${asked.at(-1)}`);
  }
  await button(wall, it("Show the podium")).click();
  // The seconds have a decimal comma.
  await expect(wall.getByLabel(it("Podium"))).toHaveText(new RegExp(`^${name}.*\\d[,:]\\d`));

  await wall.getByText(it("Menu"), { exact: true }).click();
  await link(wall, it("Report", {}, "of a room")).click();
  await expect(wall.locator(".round-reports b[lang=it]")).toHaveText(asked);
  const downloading = wall.waitForEvent("download");
  await link(wall, it("Download as CSV")).click();
  const [headings, first] = readFileSync(await (await downloading).path(), "utf8").split("\n");
  expect(headings).toContain(`${it("Rank", {}, "server")},${it("Name", {}, "server")}`);
  expect(first).toContain(name);
  const texts = Object.values(await readCatalogue("it")).map(({ translation }) => translation);
  const nameWords = texts.find((text) => text.includes("Pinguino"))?.split(/\s+/);
  expect(nameWords).toEqual(expect.arrayContaining(name.split(" ")));
  for (const page of [wall, anna, bruno]) {
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
  }
});

test("a switch of language loses nothing that a teacher or a pupil has on the page", async ({
  page: wall,
  phone,
}) => {
  async function switchTo(page: Page, code: string) {
    await page.locator(".language select:visible").selectOption(code);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
  }
  await enterAccount(wall);
  await wall.goto("/rooms/new");
  await wall.getByLabel(it("Paste a list")).fill(LIST);
  await wall.getByText(it("More options")).click();
  await wall.getByLabel(it("Rounds"), { exact: true }).fill("1");
  await switchTo(wall, "de");
  await expect(wall.getByLabel(de("Paste a list"))).toHaveValue(LIST);
  await button(wall, de("Open the room")).click();

  const pupil = await phone();
  await pupil.goto(`/join/${await wall.locator(".invitation .code").innerText()}`);
  await pupil.getByLabel(it("Your name")).fill("Anna");
  await expect(pupil.getByLabel(it("Language of this site"))).toBeInViewport();
  await switchTo(pupil, "de");
  await button(pupil, de("Join")).click();
  await expect(heading(pupil, de("You are in, {name}", { name: "Anna" }))).toBeVisible();
  await switchTo(pupil, "it");

  const room = `/v2${new URL(wall.url()).pathname}`;
  await wall.request.post(`${room}/next`, { data: { round: 1 } });
  await pupil.locator(".asked").waitFor();
  await expect(pupil.locator(".language:visible")).toHaveCount(0);
  await wall.request.patch(room, { data: { endRound: 1 } });
  await button(wall, de("Show the podium")).waitFor();
  await wall.getByText(de("Menu"), { exact: true }).click();
  // The arrows are also a clicker's keys, but here they must choose a language.
  await wall.locator(".menu select").press("ArrowUp");
  await expect(wall.locator("html")).toHaveAttribute("lang", "fr");
  await expect(wall.locator(".tally")).toBeVisible();
});
