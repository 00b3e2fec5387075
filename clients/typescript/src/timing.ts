/** How long the library waits, in milliseconds. */
export const TIMING = {
  /** Between reads of a match with other people in it, when there is no socket. */
  poll: 1000,
  /** The same with a socket, which may have died unseen, while my clock could start any moment. */
  waitPoll: 5000,
  /** The same at other times, in case a push was lost. Doubled on my own turn. */
  livePoll: 15_000,
  /** Between pings. They only keep the line open: on AWS, one costs more than a read. */
  heartbeat: 240_000,
  /** Until a move, a poll or a ping that has no answer is tried again. */
  slow: 3000,
  /** Until any request is given up. */
  timeout: 15_000,
  /** Before the first retry. It doubles, up to 16 times this. */
  retry: 250,
  /** For how long a request is sent again while the gateway turns it away. */
  patience: 60_000,
};

export type Timing = typeof TIMING;
export type Timer = ReturnType<typeof setTimeout>;

export const backoff = (timing: Timing, failures: number, atLeast = 0) =>
  Math.max(atLeast, timing.retry * Math.min(2 ** failures, 16) * (1 - Math.random() / 4));

/** A timer that does not keep a Node process alive. */
export function inBackground(action: () => void, ms: number): Timer {
  const timer = setTimeout(action, ms);
  (timer as { unref?: () => void }).unref?.();
  return timer;
}

/** Resolves after `ms`, or as soon as `signal` aborts. */
export const pause = (ms: number, signal: AbortSignal) =>
  new Promise<void>((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", end);
  });
