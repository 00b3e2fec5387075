import { expect, type Page } from "@playwright/test";
import { button, enterAccount, forgive, heading, makePack } from "../support";
import { causes } from "./causes";
import { look, say, test } from "./tour";

const ACCOUNT = /p-[0-9a-f]{8}/;

async function paste(page: Page, list: string) {
  await page.getByLabel(say("Paste a list")).fill(list);
  await button(page, say("Preview")).click();
}

const chooseFile = (page: Page, content: string) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "слова", mimeType: "text/plain", buffer: Buffer.from(content) });

test("a list, from its questions to a saved pack", async ({ page, errors }) => {
  await page.goto("/packs/new");
  await look(page, "packs-signed-out");
  await enterAccount(page);
  await page.goto("/packs");
  await expect(page.locator(".empty")).toBeVisible();
  await look(page, "packs-none", ACCOUNT);
  await page.goto("/packs/own-0");
  await expect(heading(page, say("No such pack"))).toBeVisible();
  await look(page, "pack-missing", ACCOUNT);

  await page.goto("/packs/new");
  await expect(heading(page, say("New pack"))).toBeVisible();
  await look(page, "pack-new", ACCOUNT);
  await chooseFile(page, "%PDF");
  await expect(page.getByRole("alert")).toHaveText(
    say("Cannot read this kind of file. Save the list as text, CSV or xlsx."),
  );
  await look(page, "list-unreadable", ACCOUNT);
  await button(page, say("Cancel")).click();

  await paste(page, `дуб = дерево\nщука = рыба\nдуб = дерево\n${"я".repeat(101)} = буква\nсова`);
  await expect(button(page, say("Equals sign ="))).toBeVisible();
  await look(page, "list-separator", ACCOUNT);
  await button(page, say("Equals sign =")).click();
  await expect(button(page, say("Equals sign ="))).toBeHidden();
  await look(page, "list-language", ACCOUNT);
  await page.getByLabel(say("Answers are in")).selectOption("ru");
  await expect(page.getByText(say("This row repeats row {line}.", { line: 1 }))).toBeVisible();
  await expect(page.getByRole("cell", { name: "щука" })).toHaveAttribute("lang", "ru");
  await look(page, "list-preview", ACCOUNT);

  await button(page, say("Add all, and mend {toMend} here", { toMend: 1 })).click();
  await page.getByLabel(say("Title"), { exact: true }).fill("Лес");
  await button(page, say("More for row {number}", { number: 1 })).click();
  await button(page, say("Save")).click();
  await expect(page.getByRole("alert")).toHaveText(say("Not saved. Mend the marked rows."));
  await look(page, "pack-faults", ACCOUNT);
  await button(page, say("Remove row {number}", { number: 3 })).click();
  await button(page, say("Save")).click();
  await expect(page.getByRole("status")).toContainText(say("Saved."));
  await look(page, "packs", ACCOUNT);
  await button(page, say("Delete")).click();
  await look(page, "pack-delete", ACCOUNT);
  forgive(errors, /40[14]|422/);
});

test("a pack that changes while it is edited, and all that the reader can say", async ({
  page,
  errors,
}) => {
  await enterAccount(page);
  const phrases = [{ text: "дуб" }];
  const path = `/v2/packs/${await makePack(page, phrases, "ru")}`;
  await page.goto(path.replace("/v2", ""));
  await page.getByLabel(say("Title"), { exact: true }).fill("Лес");
  await page.request.put(path, { data: { title: "Поле", language: "ru", phrases, version: 1 } });
  await button(page, say("Save")).click();
  await expect(button(page, say("Save mine over it"))).toBeVisible();
  await look(page, "pack-changed", ACCOUNT);
  await button(page, say("Load the other version")).click();
  await look(page, "pack-discard", ACCOUNT);
  await page.keyboard.press("Escape");
  await page.request.delete(path);
  await button(page, say("Save mine over it")).click();
  await expect(button(page, say("Save as a new pack"))).toBeVisible();
  await look(page, "pack-deleted", ACCOUNT);

  await page.route("**/v2/packs/preview", async (route) => {
    const found = await (await route.fetch()).json();
    await route.fulfill({ json: { ...found, noteCauses: causes("ListCause") } });
  });
  await page.getByText(say("Add a list"), { exact: true }).click();
  await chooseFile(page, `слово\tподсказка\tещё\n${"щука\tрыба\tда\n".repeat(30)}`);
  await page.getByLabel(say("Column {number}", { number: 1 }), { exact: true }).waitFor();
  const preview = page.getByRole("region", { name: say("Preview") });
  await expect(preview).toContainText(say("This row repeats row {line}.", { line: 12 }));
  await expect(preview).not.toContainText(/undefined|[{}]/);
  await look(page, "list-causes", ACCOUNT);
  forgive(errors, /40[49]/);
});
