/** The webhooks that have not been delivered. A server that sends none shows nothing. */
import { plural, t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { parlour } from "../api/client";
import { Problem } from "../ui/Page";
import { when } from "../ui/words";

const SHOWN = 20;

const tried = (tries: number) => plural(tries, { one: "# try", other: "# tries" });
const queued = (events: number) =>
  plural(events, {
    one: "# event went back in the queue.",
    other: "# events went back in the queue.",
  });

export function Webhooks() {
  const { data, error, refetch } = useQuery({
    queryKey: ["mine", "admin", "webhooks"],
    queryFn: () => parlour.request("GET /v2/admin/webhooks", { query: { limit: SHOWN } }),
    refetchInterval: ({ state }) => (state.data?.items.length ? 5000 : false),
  });
  const resend = useMutation({
    mutationFn: () => parlour.request("POST /v2/admin/webhooks/resend"),
    onSettled: () => refetch(),
  });
  if (!data || !(data.enabled || data.items.length)) return null;
  return (
    <section className="panel stack">
      <h2>{t`Webhooks`}</h2>
      {!data.enabled && <p>{t`This server has no address for webhooks, so these are not sent.`}</p>}
      {data.items.length === 0 ? (
        <p className="empty">{t`No event is waiting.`}</p>
      ) : (
        <ol className="lines">
          {data.items.map((event) => (
            <li key={event.id}>
              <p>
                <code translate="no">{event.type}</code>
                <br />
                <span lang="en">{event.error}</span>{" "}
                {event.nextTry
                  ? t`The next try is on ${{ when: when(event.nextTry) }}.`
                  : t`It was given up.`}
              </p>
              <small className="muted">
                {when(event.at)} · {tried(event.tries)} · <span translate="no">{event.id}</span>
              </small>
            </li>
          ))}
        </ol>
      )}
      {data.next && <p>{t`More are waiting. The button sends those too.`}</p>}
      {data.enabled && data.items.some((event) => event.tries > 0) && (
        <button
          type="button"
          onClick={() => resend.isPending || resend.mutate()}
        >{t`Send the failed events again`}</button>
      )}
      <p role="status">{resend.data && queued(resend.data.count)}</p>
      <Problem error={resend.error ?? error} />
    </section>
  );
}
