import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router";
import { LanguageSwitch } from "../../ui/LanguageSwitch";

/** Keeps the host's tools out of the class's sight. Escape or a press elsewhere closes it. */
export function Menu({ children }: { children: ReactNode }) {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const details = menu.current as HTMLDetailsElement;
    function close(event: PointerEvent | KeyboardEvent) {
      const inside = details.contains(event.target as Node);
      const wanted = "key" in event ? event.key === "Escape" : !inside;
      // A tool's dialog is inside the menu, and would be hidden with it.
      if (!wanted || details.querySelector("dialog[open]")) return;
      details.open = false;
      if (inside) details.querySelector("summary")?.focus();
    }
    addEventListener("pointerdown", close);
    addEventListener("keydown", close);
    return () => {
      removeEventListener("pointerdown", close);
      removeEventListener("keydown", close);
    };
  }, []);
  return (
    <details ref={menu} className="menu">
      <summary>{t`Menu`}</summary>
      <div className="panel stack">
        <Link to="/rooms">{t`All rooms`}</Link>
        {children}
        <LanguageSwitch />
      </div>
    </details>
  );
}
