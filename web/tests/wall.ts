/** For the wall with classes too large to play for real. */
import { expect, type Page } from "@playwright/test";
import type { Room } from "parlour-client";
import { enterAccount } from "./support";

const PROJECTORS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
const FIRST_NAMES = ["Ada", "Mohammed", "Zoë", "Guadalupe", "Wei", "Oluwaseun", "Siobhán"];
const filled = (text: string, length: number) => text.repeat(length).slice(0, length);
export const QUESTION = `${filled("Which of these rivers flows through the most capital cities ", 199)}?`;
export const CHOICES = [..."ABCDEF"].map((letter) =>
  filled(`${letter} rises in the Black Forest `, 100),
);

export function classOf(size: number, teams: number | null = null): Partial<Room> {
  const members = Array.from({ length: size }, (_, n) => ({
    id: `${n + 1}`,
    name: n === 1 ? "W".repeat(32) : `${FIRST_NAMES[n % FIRST_NAMES.length]} ${n + 1}`,
    rank: n + 1,
    solved: 4,
    score: 0,
    seconds: 10 + n,
    done: n % 2 === 0,
    team: teams && (n % teams) + 1,
  }));
  const teamStandings = Array.from({ length: teams ?? 0 }, (_, n) => {
    return { team: n + 1, rank: n + 1, size: 1, solved: 4 - n / 3, score: 0, seconds: 20 };
  });
  return { members, size, doneCount: Math.ceil(size / 2), teams, teamStandings };
}

/** Opens a real room's wall. The function that it gives makes the wall show other facts. */
export async function openWall(page: Page, settings: object) {
  await enterAccount(page);
  const data = { title: filled("Ποτάμια της Ευρώπης 3 ", 100), seconds: 600, ...settings };
  const { id } = await (await page.request.post("/v2/rooms", { data })).json();
  const started = await page.request.post(`/v2/rooms/${id}/next`, { data: { round: 1 } });
  const real: Room = await started.json();
  let shown = real;
  await page.route(`**/v2/rooms/${id}*`, (route) => route.fulfill({ json: shown }));
  return async (changes: Partial<Room>) => {
    shown = { ...real, ...changes, serverTime: new Date().toISOString() };
    await page.goto(`/rooms/${id}`);
    await page.locator(".wall .fit").first().waitFor();
  };
}

/** What sticks out of the screen or of its own part of the wall, or is smaller than `least` px. */
const misfits = (page: Page, least: number) =>
  page.evaluate((least) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const found = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["it scrolls"] : [];
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    for (const element of document.querySelectorAll<HTMLElement>(".wall *")) {
      if (!element.checkVisibility() || element.closest("svg, .unseen")) continue;
      const fit = element.parentElement?.closest(".fit");
      const [box, room] = [element.getBoundingClientRect(), fit?.getBoundingClientRect() ?? screen];
      const sides = [room.left - box.left, box.right - room.right];
      const out = Math.max(...sides, room.top - box.top, box.bottom - room.bottom);
      if (box.width && out > 1) found.push(`cut off: ${element.outerHTML.slice(0, 80)}`);
      if (!element.matches("bdi, .wall-question")) continue;
      const scale = box.width / element.offsetWidth;
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
      if (size < (least * innerHeight) / 720) found.push(`${size} px: ${element.textContent}`);
    }
    return found;
  }, least);

export async function expectToFit(page: Page, least: number) {
  for (const size of PROJECTORS) {
    await page.setViewportSize(size);
    await expect.poll(() => misfits(page, least), { intervals: [50] }).toEqual([]);
  }
}

export const LOBBY = { status: "lobby", round: 0, puzzle: null, deadline: null } as const;
export const ENDED = { status: "between", deadline: null } as const;
