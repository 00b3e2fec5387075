import { expect, type Page } from "@playwright/test";
import { forgive } from "../support";
import { CODES, causes } from "./causes";
import { look, say, test } from "./tour";

const ENGLISH = "The sentence of the server";
const ADDRESS = /name@example\.com/;

async function openForm(page: Page) {
  await page.goto("/login");
  await page.locator("[name=username]").fill("Ольга");
  await page.locator("[name=current]").fill("пароль");
}

async function submit(page: Page) {
  const answered = page.waitForResponse("**/v2/sessions");
  await page.keyboard.press("Enter");
  await answered;
  await expect(page.locator("form [role=alert]")).toBeVisible();
}

test("the server's own refusal, and no network", async ({ page, errors }) => {
  await openForm(page);
  await submit(page);
  const alert = page.getByRole("alert");
  await expect(alert).toHaveText(say("The password is wrong, or there is no such account."));
  await look(page, "error-password");

  await page.context().setOffline(true);
  await page.keyboard.press("Enter");
  await expect(alert).toHaveText(
    say("We cannot reach the server. Check your connection and try again."),
  );
  await look(page, "error-offline");
  forgive(errors, /401|DISCONNECTED/);
});

test("every code and every cause has words", async ({ page, errors }) => {
  let problem = {};
  await page.route("**/v2/sessions", (route) =>
    route.fulfill({ status: 409, json: { detail: ENGLISH, ...problem } }),
  );
  await openForm(page);
  // The layout tells of a session that has ended, and the library tries again while it is busy.
  for (const code of [...CODES, "from_a_later_release"]) {
    if (code === "unauthenticated" || code === "busy") continue;
    problem = { code };
    await submit(page);
    await look(page, "error-code");
  }

  const faults = causes("RequestCause").map((cause) => ({ path: "new", message: ENGLISH, cause }));
  problem = { code: "invalid_input", errors: faults };
  await submit(page);
  const alert = page.getByRole("alert");
  await expect(alert).toContainText(say("Choose a time in the next {most} days.", { most: 12 }));
  await expect(alert).not.toContainText(/undefined|[{}]/);
  await look(page, "error-causes", ADDRESS);

  problem = { code: "not_found", cause: { code: "no_such_room_code" } };
  await submit(page);
  await expect(alert).toHaveText(say("No room has that code. Check it with the host."));
  forgive(errors, /40[19]/);
});
