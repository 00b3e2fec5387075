// `Date` is in whole seconds, and a server may renew it only once a second.
const DATE_LAG = 2000;

/** The server's time. Deadlines are its own, and this device's clock may be wrong. */
export class Clock {
  #skew = 0;

  now = () => Date.now() + this.#skew;

  /** The server told the time between `sentAt` and now. Move no further than that requires. */
  learn(sentAt: number, serverTime: string | undefined, dateHeader: string | null) {
    const told = Date.parse(serverTime ?? dateHeader ?? "");
    if (Number.isNaN(told)) return;
    const least = told - Date.now();
    const most = told - sentAt + (serverTime ? 0 : DATE_LAG);
    this.#skew = Math.max(least, Math.min(this.#skew, most));
  }
}
