/** The wall with classes too large to play for real. The room's reply is changed on its way. */
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { button, heading, test } from "./support";
import { CHOICES, classOf, ENDED, expectToFit, LOBBY, openWall, QUESTION } from "./wall";

async function expectNoViolations(page: Page) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

test("the lobby fits any class, with or without teams", async ({ page }) => {
  const show = await openWall(page, { game: "quiz" });
  for (const [size, teams, least] of [
    [3, null, 24],
    [30, null, 22],
    [200, null, 11],
    [200, 8, 9],
    [30, 3, 16],
  ] as const) {
    await show({ ...LOBBY, ...classOf(size, teams) });
    await expect(page.locator(".names bdi")).toHaveCount(size);
    await expectToFit(page, least);
  }
  await show({ ...LOBBY, ...classOf(10), size: 1000 });
  await expect(page.locator(".gathering")).toContainText("1,000");
  await expect(page.locator(".names")).toHaveCount(0);
  await expectToFit(page, 24);
  await expect(page.getByRole("navigation")).toBeHidden();
  await expectNoViolations(page);
});

test("the longest question fits, and so do its answer and the podium", async ({ page }) => {
  const show = await openWall(page, { game: "quiz" });
  const puzzle = { question: QUESTION, choices: CHOICES };
  const given = CHOICES.slice(0, 5).map((text, n) => ({ text, count: 60 - 10 * n }));
  const outcome = { played: 200, solved: 50, given, wrong: [] };
  const room = { ...classOf(200, 8), puzzle };

  await show(room);
  await expect(page.getByRole("status")).toHaveText("100 of 200 answered");
  await expect(page.locator(".wall")).not.toContainText("Ada");
  await expectToFit(page, 24);
  await expectNoViolations(page);

  await show({ ...room, ...ENDED, outcome, answer: CHOICES[1] });
  await expect(page.locator(".tally .right")).toHaveText(`B${CHOICES[1]}✓50`);
  await expect(page.getByLabel("Leaders").getByRole("listitem")).toHaveCount(5);
  await expectToFit(page, 16);
  await expectNoViolations(page);

  await show({ ...room, ...ENDED, status: "closed" });
  await expectToFit(page, 20);
  await expectNoViolations(page);
});

test("a tie is one step, and nobody is shown to be last", async ({ page }) => {
  const show = await openWall(page, { game: "phrase" });
  const three = classOf(3);
  const members = three.members?.map((each, n) => (n === 1 ? { ...each, rank: 1 } : each));
  await show({ ...three, members, ...ENDED, status: "closed" });
  const steps = page.getByLabel("Podium").getByRole("listitem");
  await expect(steps).toHaveText([/^Ada 1W+1A tie4 solved · 10.0 s$/]);
  await expectToFit(page, 24);
});

test("typed answers are shown as solved, the common mistakes, and the rest", async ({ page }) => {
  const show = await openWall(page, { game: "quiz", config: { mode: "typed" } });
  const wrong = [{ text: "Rhine", count: 6 }];
  const outcome = { played: 30, solved: 18, given: wrong, wrong };
  await show({ ...classOf(30), ...ENDED, outcome, answer: "Danube" });
  await expect(page.getByLabel("How the class answered").getByRole("listitem")).toHaveText([
    "Solved✓18",
    "“Rhine”6",
    "Another answer, or none6",
  ]);
  await expectToFit(page, 16);
});

for (const [game, drawn, config] of [
  ["phrase", ".tiles", {}],
  ["mastermind", ".pegs", { codeLength: 12 }],
  ["number", ".bounds", { max: 1_000_000 }],
  ["minesweeper", ".minefield", { rows: 20, cols: 4, mines: 8 }],
] as const) {
  test(`${game} has its puzzle on the wall`, async ({ page }) => {
    const show = await openWall(page, { game, config });
    await show(classOf(30));
    await expect(page.locator(drawn).first()).toBeVisible();
    await expectToFit(page, 16);
    await expectNoViolations(page);
  });
}

test("a game with no public view, and homework, have a wall too", async ({ page }) => {
  const show = await openWall(page, { game: "number" });
  await show({ ...classOf(30), puzzle: null });
  await expect(page.getByText("The puzzle is on your own screen.")).toBeVisible();
  await expectToFit(page, 16);
  await show({ ...classOf(30), pace: "own", deadline: null, closesAt: "2099-01-02T08:00:00Z" });
  await expect(heading(page, "Homework: 5 rounds")).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("15 of 30 finished");
  await expect(button(page, /round/)).toHaveCount(0);
  await expectToFit(page, 16);
});
