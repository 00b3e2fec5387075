/** Starts `parlour serve` on a free loopback port, with data that is thrown away. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const PARLOUR = join(import.meta.dirname, "../../../.venv/bin/parlour");
/** Where mailed links point. Nothing listens there, so a test takes only their token. */
const PUBLIC_URL = "https://games.test";

export async function serve(settings: Record<string, string>, ...options: string[]) {
  const data = mkdtempSync(join(tmpdir(), "parlour-"));
  const command = ["serve", "--host", "127.0.0.1", "--port", "0", "--data", data, ...options];
  const server = spawn(PARLOUR, command, {
    // Long clocks, so that a slow machine loses no match on time.
    env: {
      ...process.env,
      AWS_LAMBDA_LOG_LEVEL: "ERROR",
      PARLOUR_BCRYPT_COST: "4",
      PARLOUR_PHRASE_SECONDS: "300",
      PARLOUR_TURN_SECONDS: "300",
      ...settings,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (text) => {
      const port = /localhost:(\d+)/.exec(text)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
    exited.then(() => reject(new Error("parlour serve did not start")), reject);
  });
  async function stop() {
    server.kill();
    await exited;
    rmSync(data, { recursive: true });
  }
  return { url, data, stop };
}

/** The path of the link in the one mail that the shared server has sent to this address. */
export function mailedPath(email: string) {
  const outbox = join(`${process.env.PARLOUR_TEST_DATA}`, "outbox");
  const mails = readdirSync(outbox)
    .map((name) => readFileSync(join(outbox, name), "utf8"))
    .filter((mail) => mail.includes(`To: ${email}`));
  if (mails.length !== 1) throw new Error(`${mails.length} mails went to ${email}`);
  return `${mails[0]?.match(/^\S+#\S+/m)}`.replace(PUBLIC_URL, "");
}

/** The server that the tests share. */
export default async function setUp() {
  const { url, data, stop } = await serve({
    PARLOUR_MAIL_FROM: "parlour@games.test",
    PARLOUR_PUBLIC_URL: PUBLIC_URL,
  });
  Object.assign(process.env, { PARLOUR_TEST_URL: url, PARLOUR_TEST_DATA: data });
  return stop;
}
