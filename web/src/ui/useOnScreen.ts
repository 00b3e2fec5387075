import { useEffect, useRef } from "react";

/** Brings an element into view when it appears, and whenever `again` changes. */
export function useOnScreen<T extends HTMLElement>(again?: unknown) {
  const element = useRef<T>(null);
  useEffect(() => {
    // A frame later, since a new page first scrolls to its top.
    const show = () => element.current?.scrollIntoView({ block: "nearest" });
    const frame = requestAnimationFrame(show);
    return () => cancelAnimationFrame(frame);
  }, [again]);
  return element;
}
