/**
 * A tour visits screens in a pseudo-language: every letter is changed and every message is longer.
 * With `TOUR=de` it runs in that language instead, and saves pictures in `test-results/tour`.
 */
import { setupI18n } from "@lingui/core";
import { type CompiledMessage, compileMessage } from "@lingui/message-utils/compileMessage";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { type BrowserContext, expect, type Page } from "@playwright/test";
import { test as base, PHONE } from "../support";
import { branches, readCatalogue } from "./catalogues";
import { cutOff, english } from "./inspect";

const REAL = process.env.TOUR;
/** The pseudo-language takes the place of a real one, so the product needs no code for it. */
const HOST = "de";
const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ODD = "áƀçðéƒĝĥíĵķĺḿñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/** Each word grows by about a third, as it does in German. Tags such as `<0>` have no letters. */
const disguise = (text: string) =>
  text.replace(/[a-z]+/gi, (word) =>
    [...(word + word.slice(0, Math.round(word.length / 3)).toLowerCase())]
      .map((letter) => ODD[PLAIN.indexOf(letter)])
      .join(""),
  );

const pseudo = (message: CompiledMessage): CompiledMessage =>
  message.map((token) => {
    if (typeof token === "string") return disguise(token);
    const forms = branches(token[2]).map(([name, branch]) => [name, pseudo(branch)]);
    return forms.length ? [token[0], token[1], Object.fromEntries(forms)] : token;
  });

async function messagesOf(language: string, change = (message: CompiledMessage) => message) {
  const entries = Object.entries(await readCatalogue(language));
  return Object.fromEntries(
    entries.map(([id, { translation }]) => [id, change(compileMessage(translation))]),
  );
}

/** Gives the words on the screen for an English message. */
export async function translator(locale: string, messages = messagesOf(locale)) {
  const i18n = setupI18n({ locale, messages: { [locale]: await messages } });
  return (message: string, values?: Record<string, unknown>, context?: string) => {
    const id = generateMessageId(message, context);
    if (!i18n.messages[id]) throw new Error(`The catalogue has no "${message}"`);
    return i18n._(id, values).replace(/<\/?\d+\/?>/g, "");
  };
}

const messages = REAL ? messagesOf(REAL) : messagesOf("en", pseudo);
export const say = await translator(REAL ?? HOST, messages);

async function prepare(context: BrowserContext) {
  await context.addInitScript((code) => {
    if (location.protocol === "http:") localStorage.setItem("parlour-language", code);
  }, REAL ?? HOST);
  if (REAL) return;
  const body = `export const messages = ${JSON.stringify(await messages)}`;
  await context.route(`**/assets/${HOST}-*.js`, (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  // Dates and lists come out in Greek, unless they wrongly follow the browser, which is English.
  await context.addInitScript((host) => {
    const kinds = ["DateTimeFormat", "DisplayNames", "ListFormat", "RelativeTimeFormat"] as const;
    for (const kind of kinds) {
      const value = new Proxy(Intl[kind], {
        construct: (Real, [locale, options]) => new Real(locale === host ? "el" : locale, options),
      });
      Object.defineProperty(Intl, kind, { value });
    }
  }, HOST);
}

export const test = base.extend({
  viewport: PHONE,
  context: async ({ context }, use) => {
    await prepare(context);
    await use(context);
  },
  friend: async ({ friend }, use) => {
    await prepare(friend.context());
    await use(friend);
  },
  phone: ({ phone }, use) =>
    use(async () => {
      const page = await phone();
      await prepare(page.context());
      return page;
    }),
});

/** The screen has no English and nothing cut off. `data` matches text that the test itself gave. */
export async function look(page: Page, name: string, data?: RegExp) {
  await expect(page.locator(".loading")).toHaveCount(0);
  if (REAL) {
    await page.screenshot({ path: `test-results/tour/${REAL}-${name}.png`, fullPage: true });
  } else {
    const left = await page.evaluate(english, data && new RegExp(data, "g"));
    expect.soft(left, `English on "${name}"`).toEqual([]);
  }
  expect.soft(await page.evaluate(cutOff), `Cut off on "${name}"`).toEqual([]);
}
