import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";

/** A button's label and action. Undefined where the browser has no full screen, as on an iPhone. */
export function useFullScreen() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  if (!document.fullscreenEnabled) return;
  return full
    ? { label: t`Leave full screen`, act: () => document.exitFullscreen() }
    : { label: t`Full screen`, act: () => document.documentElement.requestFullscreen() };
}
