import type { LiveMatch } from "parlour-client";
import { useLayoutEffect, useRef } from "react";
import { language } from "../ui/words";
import type { Mount } from "./types";

interface Props {
  mount: Mount;
  live: LiveMatch;
  className: string;
  /** The game's name, to which its screen's own styles are tied. */
  game?: string;
}

/** The element that a game draws in. All it knows of the game is `mount`. */
export function Mounted({ mount, live, className, game }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let element = holder.current;
    let cleanUp: (() => void) | undefined;
    // A game may use React too, which cannot draw or remove one root while it works on another.
    // A microtask runs after that work, and still before the browser paints.
    queueMicrotask(() => {
      if (element) cleanUp = mount(element, live, { language });
    });
    return () => {
      element = null;
      queueMicrotask(() => cleanUp?.());
    };
  }, [mount, live]);
  return <div ref={holder} className={className} data-screen={game} />;
}
