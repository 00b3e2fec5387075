import { t } from "@lingui/core/macro";

interface Named {
  name: string;
  guest?: boolean;
  bot?: boolean;
}

/** The server makes up `Bot 2` and `guest-1234`, and blanks a banned or deleted player's name. */
export function shownName({ name, guest, bot }: Named) {
  if (!name) return t`A departed player`;
  const [, kind, number = ""] = /^(Bot |guest-)(\d+)$/.exec(name) ?? [];
  if (bot && kind)
    return t({ message: `Bot ${number}`, comment: "A player that the server plays" });
  if (guest && kind === "guest-") {
    return t({ message: `guest-${number}`, comment: "A guest who has not chosen a name" });
  }
  return name;
}
