/** The server's time. Deadlines are its own, and this device's clock may be wrong. */
import { useEffect, useState } from "react";

let skew = 0;

export function setClock(serverTime: string) {
  skew = Date.parse(serverTime) - Date.now();
}

export const serverNow = () => Date.now() + skew;

export function useServerNow(everyMs: number) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return serverNow();
}
