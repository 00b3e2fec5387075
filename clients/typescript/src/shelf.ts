/** What the library needs of `localStorage`. */
export interface Storage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Even naming `localStorage` throws where a browser forbids it. */
export const pageStorage = () => attempt(() => globalThis.window?.localStorage);

/** JSON in a storage that may be missing, full or forbidden. What it refuses stays in memory. */
export class Shelf {
  #unsaved = new Map<string, string | null>();

  constructor(
    private storage: Storage | null | undefined,
    readonly prefix: string,
  ) {}

  get<T>(name: string): T | undefined {
    return attempt(() => {
      const unsaved = this.#unsaved.get(name);
      const text = unsaved === undefined ? this.storage?.getItem(this.prefix + name) : unsaved;
      return text ? JSON.parse(text) : undefined;
    });
  }

  set(name: string, value: object | null) {
    const text = value && JSON.stringify(value);
    const saved = attempt(() => {
      if (text) this.storage?.setItem(this.prefix + name, text);
      else this.storage?.removeItem(this.prefix + name);
      return this.storage || !text;
    });
    if (saved) this.#unsaved.delete(name);
    else this.#unsaved.set(name, text);
  }

  isSaved(name: string) {
    return !this.#unsaved.has(name);
  }

  names(start: string) {
    const names = new Set(this.#unsaved.keys());
    attempt(() => {
      for (let index = 0; index < (this.storage?.length ?? 0); index++) {
        const key = this.storage?.key(index);
        if (key?.startsWith(this.prefix)) names.add(key.slice(this.prefix.length));
      }
    });
    return [...names].filter((name) => name.startsWith(start) && this.get(name));
  }
}
