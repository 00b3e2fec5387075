/** The wall's keys. A presenter's clicker sends PageDown and PageUp, or the arrows. */
import { useEffect, useEffectEvent, useState } from "react";

const SETTLE_MS = 1500;
const KEYS: Record<string, keyof Actions> = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  " ": "next",
  Enter: "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  p: "pause",
  // A clicker's button for a blank screen sends one of these two.
  b: "pause",
  ".": "pause",
  f: "fullScreen",
};

type Actions = Record<"next" | "back" | "pause" | "fullScreen", (() => void) | undefined>;

export function useClicker(actions: Actions) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    const target = event.target as Element;
    const name = KEYS[key] ?? KEYS[key.toLowerCase()];
    const pressesControl = [" ", "Enter"].includes(key) && target.closest("a, button, summary");
    const choosesLanguage = target.matches("select") && !/^Page/.test(key);
    if (!name || ctrlKey || metaKey || altKey || pressesControl || choosesLanguage) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!repeat) actions[name]?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** False for a moment after the scene changes: a press then was meant for the scene before. */
export function useSettled(scene: string) {
  const [settled, settle] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => settle(scene), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      settle(undefined);
    };
  }, [scene]);
  return settled === scene;
}
