import { expect, type Page } from "@playwright/test";
import {
  button,
  enterAccount,
  expectAccessible,
  forgive,
  heading,
  link,
  loseReply,
  makePack,
  play,
  SMALL_PHONE,
  secondTap,
  signIn,
  test,
} from "./support";

const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const stored = async (page: Page, path = "") => (await page.request.get(`/v2/packs${path}`)).json();
const preview = (page: Page) => page.getByRole("region", { name: "Preview" });

async function newPack(page: Page) {
  const name = await enterAccount(page);
  await page.goto("/packs");
  await link(page, "New pack").click();
  await box(page, "Title").fill("Week 3");
  return name;
}

async function addRow(page: Page, text: string) {
  await button(page, "Add a row").click();
  await expect(page.locator(".phrases input:focus")).toHaveValue("");
  await page.keyboard.type(text);
}

async function save(page: Page, name = "Save") {
  await button(page, name).click();
  await expect(page.getByRole("status")).toContainText("Saved.");
}

async function editOtter(page: Page) {
  await enterAccount(page);
  const id = await makePack(page, [{ text: "otter" }]);
  await page.goto(`/packs/${id}`);
  await box(page, "Answer 1").fill("heron");
  return id;
}

test("a guest is told that packs take an account, and only then fetches their page", async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on("request", (request) => /packs-.*js$/.test(request.url()) && scripts.push(request.url()));
  await play(page, "Guess the number");
  expect(scripts).toEqual([]);
  await link(page, "My packs").click();
  await expect(page.getByText("Keeping packs takes an account")).toBeVisible();
  expect(scripts).toHaveLength(1);
});

test("a pasted list is mended, saved, played by a guest, and deleted", async ({
  page,
  friend,
  errors,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await newPack(page);
  await page.getByLabel("Language", { exact: true }).selectOption("es");
  await page
    .getByLabel("Paste a list")
    .fill(`word\thint\naño\tDoce meses\n${"e".repeat(101)}\tDoce meses\n`);
  await button(page, "Preview").click();
  await expect(preview(page).getByRole("row").last()).toContainText("An answer is too long");
  await expect(button(page, "Add 1 entry, and leave out 1 fault")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Add all, and mend 1 here").click();
  await expect(box(page, "Hint 2")).toHaveValue("Doce meses");
  await expectAccessible(page);
  await box(page, "Answer 2").fill("año");
  await button(page, "Save").dblclick();
  await expect(page.getByRole("status")).toHaveText("Saved. 1 repeat left out.");
  expect((await stored(page)).items).toHaveLength(1);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await friend.goto(address);
  await expect(heading(friend, "Week 3")).toBeVisible();
  await button(friend, "Start the clock").tap();
  await expect(friend.getByText("Pack: Week 3")).toBeVisible();
  await expect(friend.getByText("Doce meses")).toBeVisible();
  await friend.getByRole("textbox").fill("año");
  await button(friend, "Guess").tap();
  await expect(heading(friend, "You won")).toBeVisible();

  await button(page, "Delete").click();
  await secondTap(button(page, "Delete for good"));
  await expectAccessible(page);
  await button(page, "Cancel").click();
  expect((await stored(page)).items).toHaveLength(1);
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("No packs yet")).toBeVisible();
  await friend.goto(address);
  await expect(friend.getByRole("alert")).toContainText("may have deleted it");
  await expect(button(friend, "Start the clock")).toBeDisabled();
  forgive(errors, /404/);
});

test("among 1,000 rows, a refusal leads to its own", async ({ page, errors }) => {
  await enterAccount(page);
  const word = (n: number) =>
    `word ${[...String(n)].map((digit) => "abcdefghij"[+digit]).join("")}`;
  const id = await makePack(
    page,
    Array.from({ length: 1000 }, (_, n) => ({ text: word(n) })),
  );
  await page.goto(`/packs/${id}`);
  await expect(button(page, "Full, at 1,000 rows")).toBeDisabled();
  const rows = page.getByLabel("Rows shown");
  await rows.selectOption("Rows 976 to 1000");
  await box(page, "Hint 990").fill("h".repeat(201));
  await rows.selectOption("Rows 1 to 25");
  await box(page, "Answer 2").fill(""); // A blank row is not sent, which shifts the indexes.
  await button(page, "Remove row 1").click();
  await button(page, "Save").click();
  await expect(box(page, "Hint 989")).toBeFocused();
  await expect(box(page, "Hint 989")).toHaveAccessibleDescription(/200/);
  await page.keyboard.press("Backspace");
  await save(page);
  expect(await stored(page, `/${id}`)).toMatchObject({ size: 998, version: 2 });
  forgive(errors, /422/);
});

test("other answers and wrong choices are edited, downloaded and loaded back", async ({
  page,
  errors,
}) => {
  await enterAccount(page);
  const phrases = [
    { text: "la vela", hint: "candle", also: ["vela"], wrong: [] },
    { text: "la vela", hint: "sail", also: [], wrong: ["el remo, la pala"] },
    { text: "-4", hint: "=3-7", also: [], wrong: ["4", "10"] },
    { text: "(el) año", hint: null, also: [], wrong: [] },
  ];
  const id = await makePack(page, phrases, "es");
  await page.goto(`/packs/${id}`);
  await box(page, "Also right 2 of row 1").pressSequentially("el cirio");
  await box(page, "Wrong choice 1 of row 3").clear();
  await button(page, "More for row 2").click();
  await box(page, "Also right 1 of row 2").fill("v".repeat(101));
  await button(page, "Save").click();
  await expect(box(page, "Also right 1 of row 2")).toBeFocused();
  await expectAccessible(page);
  await box(page, "Also right 1 of row 2").fill("vela");
  await save(page);
  const edited = (await stored(page, `/${id}`)).phrases;
  expect(edited).toEqual([
    { ...phrases[0], also: ["vela", "el cirio"] },
    { ...phrases[1], also: ["vela"] },
    { ...phrases[2], wrong: ["10"] },
    phrases[3],
  ]);

  const downloading = page.waitForEvent("download");
  await link(page, "Download as CSV").click();
  const file = await (await downloading).path();
  await link(page, "New pack").click();
  await page.getByLabel("Choose a file").setInputFiles(file);
  await button(page, "Spanish").click();
  await button(page, "Add 4 entries").click();
  await save(page);
  const copy = (await stored(page)).items.find((pack: { id: string }) => pack.id !== id);
  expect(await stored(page, `/${copy.id}`)).toMatchObject({ language: "es", phrases: edited });
  forgive(errors, /422/);
});

test("a change to other answers alone is not mistaken for a save that landed", async ({
  page,
  errors,
}) => {
  const id = await editOtter(page);
  const data = { title: "Week 3", phrases: [{ text: "heron", also: ["egret"] }], version: 1 };
  await page.request.put(`/v2/packs/${id}`, { data });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("changed elsewhere");
  forgive(errors, /409/);
});

test("unsaved work outlives Back, a reload and the session", async ({ page, errors }) => {
  const name = await newPack(page);
  await page.getByLabel("Paste a list").fill("heron");
  await addRow(page, "otter");
  await page.goBack();
  await page.goForward();
  await expect(box(page, "Answer 1")).toHaveValue("otter");
  await page.reload();
  await expect(page.getByLabel("Paste a list")).toHaveValue("heron");
  await expect(button(page, "Save")).toBeDisabled();
  await page.getByLabel("Paste a list").clear();

  await page.context().clearCookies();
  await button(page, "Save").click();
  await expect(page.getByText("your work is kept")).toBeVisible();
  await link(page, "Sign in").last().click();
  await signIn(page, name);
  await save(page);
  await link(page, "New pack").click();
  await expect(box(page, "Title")).toHaveValue("");
  forgive(errors, /401/);
});

test("lost replies make one pack, with the latest edits", async ({ page, errors }) => {
  await newPack(page);
  await addRow(page, "otter");
  await loseReply(page, "**/v2/packs");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("cannot reach");
  await expect(button(page, "Save")).toBeFocused();
  await page.unroute("**/v2/packs");
  await page.reload();
  await addRow(page, "heron");
  await save(page);
  expect((await stored(page)).items).toMatchObject([{ size: 2 }]);

  await link(page, "Edit").click();
  await addRow(page, "stoat");
  await loseReply(page, "**/v2/packs/own-*", 1);
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("cannot reach");
  await save(page);
  expect((await stored(page)).items).toMatchObject([{ size: 3, version: 3 }]);
  forgive(errors, /ERR_FAILED|409/);
});

test("a pack that changed elsewhere is loaded or saved over, as the player says", async ({
  page,
  errors,
}) => {
  const id = await editOtter(page);
  async function saveAfter(text: string, version: number) {
    const data = { title: "Week 3", phrases: [{ text }], version };
    await page.request.put(`/v2/packs/${id}`, { data });
    await button(page, "Save").click();
    await expect(page.getByRole("alert")).toContainText("changed elsewhere");
  }
  await saveAfter("stoat", 1);
  await button(page, "Load the other version").click();
  await button(page, "Discard").click();
  await expect(box(page, "Answer 1")).toHaveValue("stoat");

  await box(page, "Answer 1").fill("heron");
  await saveAfter("badger", 2);
  await save(page, "Save mine over it");
  expect((await stored(page, `/${id}`)).phrases).toMatchObject([{ text: "heron", hint: null }]);
  forgive(errors, /409/);
});

test("edits to a pack that was deleted elsewhere become a new one", async ({ page, errors }) => {
  const id = await editOtter(page);
  await page.request.delete(`/v2/packs/${id}`);
  await page.reload();
  await button(page, "Save").click();
  await save(page, "Save as a new pack");
  await link(page, "Edit").click();
  await expect(box(page, "Answer 1")).toHaveValue("heron");
  forgive(errors, /404/);
});
