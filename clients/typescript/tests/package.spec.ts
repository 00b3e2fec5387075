import { execFile } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { SERVER } from "./support.js";

const ROOT = join(import.meta.dirname, "..");
const APP = `
import { type AnyMatch, Parlour, ParlourError } from "parlour-client";
import { useMatch } from "parlour-client/react";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { WebSocket } from "ws";

const [ada, bob] = [1, 2].map(() => new Parlour({ url: "${SERVER}", WebSocket })) as [Parlour, Parlour];
const duel = await ada.start({ game: "cards" });
duel.subscribe(() => {});
await new Promise((up) => ada.on("live", up));
await (await bob.join(duel.state.match?.joinCode ?? "")).resign();
await duel.until(({ match }) => match.result);
const Runs = () => useMatch(duel).match?.view.runs.join();
console.log(renderToString(createElement(Runs)));

export async function formats(path: { id: string }): Promise<[number, string]> {
  const { size } = await ada.request("GET /v2/packs/{id}", { path });
  return [size, await ada.request("GET /v2/packs/{id}", { path, query: { format: "csv" } })];
}

export async function packaged(): Promise<string[] | undefined> {
  const { id } = await ada.start({ game: "bluff", config: { rounds: 3 }, waitSeconds: 600 });
  const match = await ada.match<AnyMatch<{ lies: string[] }>>(id).play({ type: "lie", text: "" });
  return match.view?.lies;
}

export function mistakes(error: ParlourError) {
  // @ts-expect-error
  ada.request("GET /v2/packs/{id}");
  // @ts-expect-error
  ada.request("POST /v2/sessions", { body: { username: "ada" } });
  // @ts-expect-error
  duel.state.match?.view.guesses;
  // @ts-expect-error
  ada.start({ game: "cards", config: { faceUp: "all" } });
  // @ts-expect-error
  duel.play({ type: "lie" });
  // @ts-expect-error
  return error.code === "card_takn" || error.code === "card_taken";
}
`;

test("the library is under 12 KB gzipped", () => {
  expect(gzipSync(readFileSync(join(ROOT, "dist/client.js"))).length).toBeLessThan(12_000);
});

test("the packed library installs, is typed, plays, and lets Node exit", async () => {
  const cwd = await mkdtemp(join(tmpdir(), "parlour-app-"));
  const run = async (program: string, ...words: string[]) =>
    (await promisify(execFile)(program, words, { cwd, timeout: 50_000 })).stdout.trim();
  try {
    writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
    writeFileSync(join(cwd, "app.ts"), APP);
    const packed = await run("npm", "pack", "--silent", "--ignore-scripts", ROOT);
    await run("npm", "install", "--offline", "--no-audit", `./${packed}`);
    for (const name of ["react", "react-dom", "ws", "@types"]) {
      symlinkSync(join(ROOT, "node_modules", name), join(cwd, "node_modules", name));
    }
    const options = ["--strict", "--module", "nodenext", "--types", "node", "--skipLibCheck"];
    await run(join(ROOT, "node_modules/.bin/tsc"), ...options, "app.ts");
    expect(await run("node", "app.js")).toBe("0,0");
  } finally {
    await rm(cwd, { recursive: true });
  }
});
