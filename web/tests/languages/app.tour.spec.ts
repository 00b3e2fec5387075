import { expect } from "@playwright/test";
import { button, forgive, heading } from "../support";
import { cutOff, english } from "./inspect";
import { look, say, test } from "./tour";

test("a page that does not exist, and a switch with no network", async ({ page, errors }) => {
  await page.goto("/cellar");
  await expect(heading(page, say("Page not found"))).toBeVisible();
  await look(page, "not-found");

  await page.context().setOffline(true);
  await page.getByLabel(say("Language of this site")).selectOption("fr");
  await expect(page.getByRole("alert")).toBeVisible();
  await look(page, "switch-failed");
  forgive(errors, /404|DISCONNECTED/);
});

test("a page whose script does not come", async ({ page, errors }) => {
  await page.route("**/assets/Leaderboards-*.js", (route) => route.abort());
  await page.goto("/leaderboards");
  await expect(button(page, say("Reload"))).toBeVisible();
  await look(page, "not-loaded");
  forgive(errors, /ERR_FAILED/);
});

test("the tour notices English and text that is cut off", async ({ page }) => {
  await page.setContent(`<div id="root">
    <p>Hello</p><p lang="en">Answer</p><img alt="Card">
    <button style="width: 30px; white-space: nowrap">Ĺóñĝ ĺáƀéĺ</button>
    <select style="width: 40px"><option>Ĺóñĝ óþţíóñ</option></select><button>Ƒíţš</button>
    <p style="width: 20px; overflow-wrap: anywhere">Ɓŕóķéñ</p>`);
  expect(await page.evaluate(english, undefined)).toEqual(["Hello", "Card"]);
  expect(await page.evaluate(cutOff)).toEqual(["Ĺóñĝ ĺáƀéĺ", "Ɓŕóķéñ", "Ĺóñĝ óþţíóñ"]);
});
