export class Listeners<T> {
  #all = new Set<(value: T) => void>();

  get size() {
    return this.#all.size;
  }

  add(listener: (value: T) => void): () => void {
    const own = (value: T) => listener(value);
    this.#all.add(own);
    return () => void this.#all.delete(own);
  }

  /** A listener's exception is reported as uncaught, and stops neither the rest nor the caller. */
  tell(value: T) {
    for (const listener of [...this.#all]) {
      try {
        if (this.#all.has(listener)) listener(value);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}

/** State that is replaced whenever it changes, and only then, as UI frameworks expect. */
export class Observable<State extends object> {
  /** @internal */
  protected listeners = new Listeners<State>();
  #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  /** Calls `listener` now and after each change, until the returned function is called. */
  subscribe(listener: (state: State) => void) {
    listener(this.#state);
    // The latest, since an earlier listener may have changed it again.
    return this.listeners.add(() => listener(this.#state));
  }

  /** @internal */
  protected update(change: Partial<State>) {
    const names = Object.keys(change) as (keyof State)[];
    if (names.every((name) => change[name] === this.#state[name])) return;
    this.#state = { ...this.#state, ...change };
    this.listeners.tell(this.#state);
  }
}
