import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, forgive, heading, isOver, play, settled, test } from "./support";

const SIDE = 9;
const cell = (page: Page, index: number) => page.locator("td button").nth(index);
const board = (page: Page) =>
  page.locator("td button").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell ?? ""));

/** Each number that still has covered neighbours, and how many of those are mines. */
function clues(cells: string[]) {
  const beside = (a: number, b: number) =>
    Math.abs((a % SIDE) - (b % SIDE)) < 2 &&
    Math.abs(Math.floor(a / SIDE) - Math.floor(b / SIDE)) < 2;
  return cells.flatMap((face, at) => {
    const near = (kind: string) =>
      [...cells.keys()].filter((i) => cells[i] === kind && beside(i, at));
    const covered = near("H");
    return /\d/.test(face) && covered.length
      ? { at, covered, mines: +face - near("R").length }
      : [];
  });
}

async function deduce(page: Page) {
  const known = clues(await board(page));
  const satisfied = known.find(({ mines }) => mines === 0);
  if (satisfied) return cell(page, satisfied.at).click(); // A chord.
  for (const b of [{ covered: [] as number[], mines: 0 }, ...known]) {
    for (const a of known) {
      const mines = a.covered.filter((i) => !b.covered.includes(i));
      const safe = b.covered.filter((i) => !a.covered.includes(i));
      if (a.mines - b.mines !== mines.length) continue;
      if (mines[0] !== undefined) return cell(page, mines[0]).click({ button: "right" });
      if (safe[0] !== undefined) return cell(page, safe[0]).click();
    }
  }
  throw new Error("The board needs a guess");
}

test("a no-guess board is cleared with flags and chords", async ({ page }) => {
  await page.goto("/play/minesweeper");
  await page.getByLabel("No guessing").check();
  await expectAccessible(page);
  await button(page, "Start").click();
  await cell(page, 40).click();
  await settled(page);
  await expectAccessible(page);
  while (!(await isOver(page))) {
    await deduce(page);
    await settled(page);
  }
  await expect(heading(page, "You won")).toBeVisible();
  await expect(page.getByRole("definition").first()).toHaveText(/^(\d+) of \1$/);
});

test("fast clicks show at once, travel as one batch, and all land", async ({ page }) => {
  await play(page, "Minesweeper");
  const sent: { type: string }[] = [];
  let release = () => {};
  const gate = new Promise<void>((open) => {
    release = open;
  });
  await page.route("**/moves", async (route) => {
    sent.push(route.request().postDataJSON());
    await gate;
    await route.continue();
  });
  for (const index of [0, 1, 2, 3, 4, 1, 2, 2]) await cell(page, index).click({ button: "right" });
  const marked = [..."RQHRR"];
  expect((await board(page)).slice(0, 5)).toEqual(marked);

  release();
  await settled(page);
  expect(sent).toMatchObject([{ type: "flag" }, { type: "batch", moves: { length: 7 } }]);
  await page.reload();
  await settled(page);
  expect((await board(page)).slice(0, 5)).toEqual(marked);
});

test("the keyboard moves, flags and digs", async ({ page }) => {
  await play(page, "Minesweeper");
  await cell(page, 0).focus();
  for (const key of ["f", "ArrowRight", "q", "ArrowDown", "End"]) await page.keyboard.press(key);
  await expect(button(page, "flag, row 1, column 1")).toBeVisible();
  await expect(button(page, "question mark, row 1, column 2")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(button(page, "empty, row 2, column 9")).toBeFocused();
});

test("on a phone, a hold or the flag tool marks a cell, and a mine ends it", async ({
  friend: page,
}) => {
  await page.goto("/play/minesweeper");
  await page.getByLabel("Mines", { exact: true }).fill("27");
  await button(page, "Start").tap();
  await settled(page);

  const { x = 0, y = 0 } = (await cell(page, 0).boundingBox()) ?? {};
  const finger = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 9, y: y + 9 }];
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect(cell(page, 0)).toHaveAccessibleName(/^flag/);
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByRole("radio", { name: "Flag" }).tap();
  await cell(page, 1).tap();
  await settled(page);
  expect((await board(page)).slice(0, 3)).toEqual([..."RRH"]);

  await page.getByRole("radio", { name: "Dig" }).tap();
  while (!(await isOver(page))) {
    await button(page, /^covered/)
      .last()
      .tap();
    await settled(page);
  }
  await expect(heading(page, "You hit a mine")).toBeVisible();
  await expect(button(page, /^exploded mine/)).toBeVisible();
  await expect(heading(page, "Review")).toBeVisible();
  await expectAccessible(page);
});

test("a board that cannot be laid is refused in plain words", async ({ page, errors }) => {
  await page.goto("/play/minesweeper");
  await page.getByLabel("Mines", { exact: true }).fill("28");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText(/^Mines: .* at most 27 on a 9×9 board.$/);
  forgive(errors, /422/);
});
