import { expect, type Page } from "@playwright/test";
import {
  button,
  expectAccessible,
  forgive,
  giveUp,
  heading,
  holdMoves,
  isOver,
  play,
  SMALL_PHONE,
  settled,
  test,
  WHOLLY,
} from "../support";
import { openSharedLink } from "./support";

const SIDE = 9;
const cell = (page: Page, index: number) => page.locator("td button").nth(index);
const board = (page: Page) =>
  page.locator("td .cell").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell ?? ""));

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

async function startBoard(page: Page, side: number, mines: number) {
  await page.goto("/play/minesweeper");
  await page.getByLabel("Rows").fill(String(side));
  await page.getByLabel("Columns").fill(String(side));
  await page.getByLabel("Mines", { exact: true }).fill(String(mines));
  await button(page, "Start").click();
  await settled(page);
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
  await expect(page.getByRole("definition").nth(1)).toHaveText(/^(\d+) of \1$/);
});

test("fast clicks show at once, travel as one batch, and all land", async ({ page }) => {
  await play(page, "Minesweeper");
  const { sent, release } = await holdMoves(page);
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
  // A second `down` is a repeat, as when the key is held.
  await page.keyboard.down("f");
  await page.keyboard.down("f");
  await page.keyboard.up("f");
  for (const key of ["ArrowRight", "q", "ArrowDown", "End"]) await page.keyboard.press(key);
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

test("holding a number opens round it", async ({ friend: page }) => {
  await startBoard(page, SIDE, 27);
  await cell(page, 0).tap();
  await settled(page);
  const { sent, release } = await holdMoves(page);
  const { x = 0, y = 0 } =
    (await button(page, /^[1-8], /)
      .first()
      .boundingBox()) ?? {};
  const finger = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 9, y: y + 9 }];
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect.poll(() => sent).toMatchObject([{ type: "chord" }]);
  release();
});

test("a board that cannot be laid is refused in plain words", async ({ page, errors }) => {
  await page.goto("/play/minesweeper");
  await page.getByLabel("Mines", { exact: true }).fill("28");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText("This board can have at most 27 mines.");
  await page.getByLabel("Rows").fill("1");
  await page.getByLabel("Columns").fill("1");
  await page.getByLabel("Columns").press("Enter");
  await expect(page.getByRole("alert")).toHaveText(/^That board is too small/);
  forgive(errors, /422/);
});

test("a click that slides over an edge counts, and a long drag does not", async ({ page }) => {
  await play(page, "Minesweeper");
  await page.getByRole("radio", { name: "Flag" }).check();
  for (const [index, slide] of [
    [0, 6],
    [2, 90],
  ] as const) {
    const { x = 0, y = 0, width = 0 } = (await cell(page, index).boundingBox()) ?? {};
    await page.mouse.move(x + width - 3, y + 9);
    await page.mouse.down();
    await page.mouse.move(x + width - 3 + slide, y + 9);
    await page.mouse.up();
  }
  await settled(page);
  expect((await board(page)).slice(0, SIDE).join("")).toBe("RHHHHHHHH");
});

test("a chord on a cell that is still opening is sent", async ({ page }) => {
  await play(page, "Minesweeper");
  const { sent, release } = await holdMoves(page);
  await cell(page, 40).click();
  await button(page, /^opening/).click();
  release();
  await settled(page);
  expect(sent).toMatchObject([{ type: "reveal" }, { type: "chord", x: 4, y: 4 }]);
});

test("a big board on a phone has cells for a finger, its tools at hand, and its mine in sight", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await startBoard(page, 16, 40);
  expect((await cell(page, 0).boundingBox())?.width).toBeGreaterThanOrEqual(28);
  await expect(page.getByText("Columns 1–11 of 16")).toBeInViewport(WHOLLY);
  await expect(page.locator(".more-cells")).toHaveAttribute("data-side", "right");
  await cell(page, 15).focus();
  await expect(page.getByText("Columns 6–16 of 16")).toBeVisible();
  await expect(page.locator(".more-cells")).toHaveAttribute("data-side", "left");

  await startBoard(page, 40, 500);
  await expect(page.getByRole("radio", { name: "Flag" })).toBeInViewport(WHOLLY);
  await expect(page.getByRole("timer")).toBeInViewport(WHOLLY);
  while (!(await isOver(page))) {
    await page.locator('[data-cell="H"]').first().click();
    await settled(page);
  }
  await expect(page.locator('[data-cell="X"]')).toBeInViewport(WHOLLY);
});

test("a lost board keeps the right flags and crosses out the wrong, for anyone", async ({
  page,
  friend,
}) => {
  await startBoard(page, SIDE, 27);
  await cell(page, 0).click();
  await settled(page);
  // Of 28 flags one must be wrong, and that none is right is all but impossible.
  const covered = [...(await board(page)).entries()].filter(([, face]) => face === "H");
  for (const [index] of covered.slice(-28)) await cell(page, index).click({ button: "right" });
  await settled(page);
  await giveUp(page);
  await expect(heading(page, "You gave up")).toBeVisible();
  const flagged = async (reader: Page) => {
    const faces = await board(reader);
    return new Set(covered.slice(-28).map(([index]) => faces[index]));
  };
  expect(await flagged(page)).toEqual(new Set("RW"));
  await openSharedLink(page, friend);
  await expect(friend.getByRole("table", { name: "Minefield" })).toBeVisible();
  expect(await flagged(friend)).toEqual(new Set("RW"));
});
