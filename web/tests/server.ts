/** Starts `parlour serve` on a free loopback port, with data that is thrown away. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default async function serve() {
  const data = mkdtempSync(join(tmpdir(), "parlour-"));
  const server = spawn(
    join(import.meta.dirname, "../../.venv/bin/parlour"),
    ["serve", "--host", "127.0.0.1", "--port", "0", "--data", data],
    {
      // Long clocks, so that a slow machine loses no match on time.
      env: {
        ...process.env,
        POWERTOOLS_LOG_LEVEL: "ERROR",
        PARLOUR_BCRYPT_COST: "4",
        PARLOUR_PHRASE_SECONDS: "300",
        PARLOUR_TURN_SECONDS: "300",
      },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const exited = once(server, "exit");
  process.env.PARLOUR_TEST_URL = await new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (text) => {
      const port = /localhost:(\d+)/.exec(text)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
    exited.then(() => reject(new Error("parlour serve did not start")), reject);
  });
  return async () => {
    server.kill();
    await exited;
    rmSync(data, { recursive: true });
  };
}
