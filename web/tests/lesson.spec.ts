import { expect, type Page } from "@playwright/test";
import {
  button,
  enterAccount,
  expectAccessible,
  expectRound,
  forgive,
  heading,
  join,
  link,
  test,
} from "./support";

const NUMBERS = `uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
  dieciséis diecisiete dieciocho diecinueve veinte`.split(/\s+/);
const LIST = NUMBERS.map((word, index) => `${word}\tThe number ${index + 1}`).join("\n");

/** Presses the right choice, or a wrong one. Gives the right answer. */
async function answer(page: Page, how: "right" | "wrong") {
  const question = await page.locator(".asked").innerText();
  const word = `${NUMBERS[Number(question.match(/\d+/)) - 1]}`;
  const text = page.getByText(word, { exact: true });
  const choices = page.locator(".felt").getByRole("button");
  await choices
    .filter(how === "right" ? { has: text } : { hasNot: text })
    .first()
    .click();
  return word;
}

/** A nervous thumb on a clicker. Its second press comes just as the wall has moved on. */
async function clickTwice(wall: Page, step: string) {
  await expect(button(wall, step)).toBeEnabled();
  await button(wall, step).evaluate((shown) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
    });
    watcher.observe(shown, { characterData: true, childList: true, subtree: true });
  });
  await wall.keyboard.press("PageDown");
}

test("a pasted list is a lesson, and then homework", async ({ page: wall, phone, errors }) => {
  await enterAccount(wall);
  // The form's own time for a round could run out on a slow machine.
  await wall.route("**/v2/rooms?*", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seconds: 600 } }),
  );
  await wall.goto("/");
  // From the home page, it takes a paste and three presses to have a question on the wall.
  await link(wall, "Host a room").click();
  await wall.getByLabel("Paste a list").fill(LIST);
  await button(wall, "Open the room").click();
  const code = await wall.locator(".invitation .code").innerText();
  await expect(wall.getByRole("navigation")).toBeHidden();

  const joined = (name: string) => phone().then((page) => join(page, code, name));
  const [ada, bo, cy, di] = [
    await joined("Ada"),
    await joined("Bob"),
    await joined("Cy"),
    await joined("Di"),
  ];
  await expect(wall.getByLabel("Names").locator("bdi")).toHaveText(["Ada", "Bob", "Cy", "Di"]);
  await expect(heading(ada, "You are in, Ada")).toBeVisible();
  await expect(ada.getByRole("navigation")).toBeHidden();

  await clickTwice(wall, "Start round 1");
  await expect(wall.getByRole("timer")).toHaveText(/^(10|9):\d\d$/);
  await expect(wall.getByLabel("Choices").getByRole("listitem")).toHaveCount(4);
  await expect(ada.getByRole("heading", { level: 1 })).toBeFocused();
  const first = await answer(ada, "right");
  await expect(heading(ada, "Your answer is in")).toBeFocused();
  await expect(wall.getByRole("status")).toHaveText("1 of 4 answered");
  await expect(wall.getByRole("main")).not.toContainText(/Ada|Bob|Cy|Di/);
  const eli = await joined("Eli"); // Late, and in time for the question.
  await answer(eli, "wrong");
  for (const page of [bo, cy, di]) await answer(page, page === di ? "wrong" : "right");
  await expect(wall.locator(".tally .right")).toContainText(`${first}✓3`);
  await expect(heading(ada, "You got it")).toBeVisible();
  await expect(heading(di, "Not this time")).toBeVisible();
  await expect(di.locator(".revealed")).toContainText(first);
  await expectAccessible(di);

  await test.step("one phone is offline for a round", async () => {
    await cy.context().setOffline(true);
    await clickTwice(wall, "Start round 2");
    await expectRound("2 of 20", ada, bo, di, eli);
    for (const page of [ada, bo]) await answer(page, "right");
    await expect(wall.getByRole("status")).toHaveText("2 of 5 answered");
    await clickTwice(wall, "End the round");
    await expect(cy.getByRole("alert")).toContainText("The connection is down");
    await cy.context().setOffline(false);
    await expect(heading(cy, "You did not play this round")).toBeVisible();
    await expect(cy.getByRole("alert")).toHaveCount(0);
    await expect(heading(di, "You did not solve it")).toBeVisible();
    await expect(button(wall, "Start round 3")).toBeVisible();
  });

  const room = `/v2${new URL(wall.url()).pathname}`;
  const { members, rounds } = await (await wall.request.get(room)).json();
  const tablet = await phone();
  await test.step("one place is handed over", async () => {
    const { id } = members.find(({ name }: { name: string }) => name === "Bob");
    const handover = await wall.request.post(`${room}/members/${id}/handover`);
    await tablet.goto(`/join/${(await handover.json()).code}`);
    await button(tablet, "Take my place").click();
    await expect(tablet.getByText("You have solved 2 rounds.")).toBeVisible();
    await expect(heading(bo, "Your place has moved")).toBeVisible();
  });

  await test.step("the last answer comes before the podium", async () => {
    // The rounds between would show nothing new.
    for (let round = 3; round <= rounds; round++) {
      await wall.request.post(`${room}/next`, { data: { round } });
    }
    await expectRound(`${rounds} of ${rounds}`, wall, ada, tablet, cy, di, eli);
    const last = await answer(tablet, "right");
    await clickTwice(wall, "End the round");
    await expect(wall.locator(".tally .right")).toContainText(`${last}✓1`);
    await clickTwice(wall, "Show the podium");
    await expect(wall.getByLabel("Podium").getByRole("listitem")).toHaveText([
      /^Bob13 solved/,
      /^Ada22 solved/,
      /^Cy31 solved/,
    ]);
    await expect(tablet.getByText("Your place is 1 of 5.")).toBeVisible();
    await expect(di.getByLabel("Your answers").getByRole("listitem").first()).toContainText(first);
  });

  await test.step("the same list is homework, and a pupil reviews it", async () => {
    await wall.getByText("Menu").click();
    await button(wall, "Set as homework").click();
    await button(wall, "Open the homework").click();
    await expect(heading(wall, `Homework: ${rounds} rounds`)).toBeVisible();
    await join(di, await wall.locator(".invitation .code").innerText(), "Di");
    await expect(di.getByText("This homework is due")).toBeVisible();
    await button(di, `Start round 1 of ${rounds}`).click();
    const missed = await answer(di, "wrong");
    await expect(heading(di, "Not this time")).toBeVisible();
    await wall.getByText("Menu").click();
    await button(wall, "Close the room").click();
    await button(wall, "Yes, close it").click();
    await expect(di.getByLabel("Your answers").getByRole("listitem")).toHaveText([
      new RegExp(`You answered “.+”\\.The answer is ${missed}\\.$`),
    ]);
    await expectAccessible(di);
  });
  forgive(errors, /status of 404|ERR_INTERNET_DISCONNECTED/);
});

test("the host can pause a lesson that moves on by itself", async ({ page: wall, phone }) => {
  await enterAccount(wall);
  const settings = { game: "number", seconds: null, autoNext: 600, teams: 2, names: "generated" };
  const made = await wall.request.post("/v2/rooms", { data: { title: "Friday", ...settings } });
  const { id, code } = await made.json();
  const pupil = await phone();
  await pupil.goto(`/join/${code}`);
  await button(pupil, "Join").click();
  await wall.goto(`/rooms/${id}`);
  const name = await wall.getByLabel("Team 1").locator("bdi").innerText();
  await expect(pupil.locator(".me")).toHaveText(`${name}Team 1Not you?`);

  await button(wall, "Start round 1").click();
  await expect(pupil.getByLabel("Your guess", { exact: true })).toBeFocused();
  for (const page of [wall, pupil]) await expect(page.getByRole("timer")).toHaveCount(0);
  await button(wall, "End the round").click();
  await expect(wall.getByRole("timer")).toContainText("Next round in");
  await expect(pupil.getByRole("status")).toContainText("Round 2 opens by itself.");
  await wall.keyboard.press("p");
  await expect(wall.getByRole("status")).toHaveText("Paused");
  await expect(pupil.getByRole("status")).toContainText("when the host starts it");
  await wall.reload();
  await button(wall, "Resume").click();
  await expect(wall.getByRole("timer")).toContainText(/Next round in (600|5\d\d) seconds/);
});
