import { t } from "@lingui/core/macro";
import { useState } from "react";
import { publicOrigin } from "./address";

/** Plain HTTP has no `navigator.clipboard`, but can still copy a selection. */
function copySelected(text: string, button: HTMLElement) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.className = "unseen";
  button.after(box);
  box.focus({ preventScroll: true });
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  button.focus();
  return copied;
}

export function CopyButton({ text, children }: { text: string; children: string }) {
  const [said, say] = useState(children);
  async function copy(button: HTMLElement) {
    try {
      await navigator.clipboard.writeText(text);
      say(t`Copied`);
    } catch {
      say(copySelected(text, button) ? t`Copied` : t`Select the text to copy it`);
    }
  }
  return (
    <button
      type="button"
      aria-live="polite"
      onClick={(event) => copy(event.currentTarget)}
      onBlur={() => say(children)}
    >
      {said}
    </button>
  );
}

/** A page of this site, at the address that other people can reach. */
export function LinkToCopy({ label, path }: { label: string; path: string }) {
  const link = publicOrigin() + path;
  return (
    <div className="row link-to-copy">
      <input aria-label={label} readOnly value={link} />
      <CopyButton text={link}>{t`Copy link`}</CopyButton>
    </div>
  );
}
