/** The end of a daily puzzle: its own day's streak and text to share, and when the answer shows. */
import "./lobby.css";
import { plural, t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useNow } from "parlour-client/react";
import { parlour } from "../api/client";
import type { Match } from "../api/types";
import { useTitleOf } from "../games/catalogue";
import { CopyButton } from "../ui/copying";
import { when } from "../ui/words";
import { shareText } from "./shareText";

const ASK_AGAIN_MS = 5000;

export function DailyResult({ match: { id, game, dailyResult } }: { match: Match }) {
  if (!dailyResult) return null;
  const { streak, share, answerAt } = dailyResult;
  return (
    <>
      {answerAt && <AwaitedAnswer id={id} at={answerAt} />}
      {streak ? <p>{streakOf(streak)}</p> : null}
      <ShareText game={game} share={share} />
    </>
  );
}

function AwaitedAnswer({ id, at }: { id: string; at: string }) {
  const due = useNow(parlour) >= Date.parse(at);
  useQuery({
    queryKey: ["mine", "answer", id],
    queryFn: () => parlour.match(id).refresh(),
    enabled: due,
    refetchInterval: ASK_AGAIN_MS,
  });
  return (
    <p>{t`The answer shows here from ${{ time: when(at) }}, when everyone’s try has ended.`}</p>
  );
}

export const streakOf = (days: number) =>
  plural(days, { one: "Streak: # day", other: "Streak: # days" });

export function ShareText({ game, share }: { game: string; share: string }) {
  const text = shareText(share, useTitleOf()(game));
  return (
    <div className="share">
      <pre>{text}</pre>
      <CopyButton text={text}>{t`Copy result`}</CopyButton>
    </div>
  );
}
