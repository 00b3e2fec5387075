/** A member's own answers, beside the right ones once those are no longer secret. */
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import type { LiveRoom, Room } from "parlour-client";
import { Loading } from "../../ui/Page";
import { Answer, langOf } from "../rounds";

export const Given = ({ room, given }: { room: Room; given: string }) => (
  <p>
    <Trans>
      You answered “<bdi lang={langOf(room)}>{given}</bdi>”.
    </Trans>
  </p>
);

export function Review({ live, room }: { live: LiveRoom; room: Room }) {
  const { data, error } = useQuery({
    queryKey: ["mine", "answers", room.id, room.status, room.result],
    queryFn: () => live.answers(),
  });
  if (!data) return <Loading error={error} />;
  const rounds = data.rounds.filter(({ result, answer }) => result || answer);
  if (!rounds.length) return null;
  const withheld =
    room.status !== "closed" && !room.showAnswers && rounds.some(({ result }) => !result?.solved);
  return (
    <section className="panel stack">
      <h2>{t`Your answers`}</h2>
      {withheld && (
        <p>{t`Come back when the homework has closed to see the answers that you missed.`}</p>
      )}
      <ol className="my-answers" aria-label={t`Your answers`}>
        {rounds.map(({ round, question, answer, result }) => (
          <li key={round} className={result?.solved ? "right" : undefined}>
            <span
              role="img"
              aria-label={
                result?.solved ? t({ message: "Solved", context: "one round" }) : t`Not solved`
              }
            >
              {result?.solved ? "✓" : result ? "✕" : "–"}
            </span>
            <div>
              {question ? (
                <b dir="auto" lang={langOf(room)}>
                  {question}
                </b>
              ) : (
                <b>{t`Round ${{ number: round }}`}</b>
              )}
              {!result && <p>{t`You did not play this round.`}</p>}
              {result?.given && !result.solved && <Given room={room} given={result.given} />}
              {answer && (
                <p>
                  <Trans>
                    The answer is <Answer room={room} answer={answer} />.
                  </Trans>
                </p>
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
