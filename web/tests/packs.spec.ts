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
  await box(page, "Phrase 1").fill("heron");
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
  await page.getByLabel("Language").selectOption("es");
  await page.getByLabel("Paste a list").fill("word\thint\naño\tDoce meses\nёж\tErizo\n");
  await button(page, "Preview").click();
  await expect(preview(page).getByRole("row").last()).toHaveText("añoDoce meses");
  await expect(page.getByRole("list", { name: "Faulty lines" })).toHaveText(
    /^Line 3 .*set the language to Russian/,
  );
  await expectAccessible(page);
  await button(page, "Add all, and mend 1 here").click();
  await expect(box(page, "Hint 2")).toHaveValue("Erizo");
  await expectAccessible(page);
  await box(page, "Phrase 2").fill("AÑO");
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

test("the reader's questions about a file are asked and answered", async ({ page, errors }) => {
  await newPack(page);
  const choose = (name: string, buffer: Buffer) =>
    page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });
  async function answer(question: string, text: string) {
    await preview(page).getByLabel(question).fill(text);
    await button(page, "Read again").click();
  }
  await choose(
    "pets.csv",
    Buffer.from("cat,chat,gato\ndog,chien,perro\ncow,bétail,vaca\n", "latin1"),
  );
  await expect(page.getByRole("alert")).toContainText("Choose one with “Phrase column”");
  await answer("Phrase column", "2");
  await expect(preview(page).getByRole("row").last()).toHaveText("bétail");
  await answer("Hint column", "3");
  await expect(preview(page).getByRole("row").last()).toHaveText("bétailvaca");
  await answer("Encoding", "utf-8");
  await expect(page.getByLabel("Encoding")).toHaveAttribute("aria-invalid", "true");

  await choose("two.json", Buffer.from('{"pets":["cat","dog"],"trees":["oak","elm"]}'));
  await expect(button(page, "Add 4 phrases")).toBeVisible();
  await page.getByText("Read it another way").click();
  await answer("Sheet", "trees");
  await button(page, "Add 2 phrases").click();
  await expect(box(page, "Phrase 2")).toHaveValue("elm");

  await choose("huge.txt", Buffer.alloc(2e6));
  await page.getByText("Add a list").click();
  await expect(page.getByRole("alert")).toContainText("larger than 1.5 MB");
  forgive(errors, /422/);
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
  await box(page, "Phrase 2").fill(""); // A blank row is not sent, which shifts the indexes.
  await button(page, "Remove row 1").click();
  await button(page, "Save").click();
  await expect(box(page, "Hint 989")).toBeFocused();
  await expect(box(page, "Hint 989")).toHaveAccessibleDescription(/200/);
  await page.keyboard.press("Backspace");
  await save(page);
  expect(await stored(page, `/${id}`)).toMatchObject({ size: 998, version: 2 });
  forgive(errors, /422/);
});

test("unsaved work outlives Back, a reload and the session", async ({ page, errors }) => {
  const name = await newPack(page);
  await page.getByLabel("Paste a list").fill("heron");
  await addRow(page, "otter");
  await page.goBack();
  await page.goForward();
  await expect(box(page, "Phrase 1")).toHaveValue("otter");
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
  await expect(box(page, "Phrase 1")).toHaveValue("stoat");

  await box(page, "Phrase 1").fill("heron");
  await saveAfter("badger", 2);
  await save(page, "Save mine over it");
  expect((await stored(page, `/${id}`)).phrases).toEqual([{ text: "heron", hint: null }]);
  forgive(errors, /409/);
});

test("edits to a pack that was deleted elsewhere become a new one", async ({ page, errors }) => {
  const id = await editOtter(page);
  await page.request.delete(`/v2/packs/${id}`);
  await page.reload();
  await button(page, "Save").click();
  await save(page, "Save as a new pack");
  await link(page, "Edit").click();
  await expect(box(page, "Phrase 1")).toHaveValue("heron");
  forgive(errors, /404/);
});
