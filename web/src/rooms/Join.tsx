/** The two ways into a room: its own code with a name, and a handover code. */
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type Output, ParlourError } from "parlour-client";
import { Link, Navigate, useSearchParams } from "react-router";
import { parlour, queries } from "../api/client";
import { useMe } from "../api/session";
import { CodeBox } from "../lobby/CodeBox";
import { Field, Form } from "../ui/forms";
import { Heading, Loading, Problem, SignInLink } from "../ui/Page";
import { useTabState } from "../ui/useTabState";
import { followRoomName, myNameIn } from "./names";

const LOCKED = t`The host has locked this room. Ask them to let you in.`;

interface Props {
  code: string;
  door: Output<"POST /v2/rooms/check">;
}

/** The code is checked first, so that nobody types a name for a room that is not there. */
export function JoinRoom({ code }: { code: string }) {
  const [search] = useSearchParams();
  const { data: door, error } = useQuery({
    // Not under "mine": joining changes the player, and the form must outlast that.
    queryKey: ["door", code],
    queryFn: () => parlour.checkRoom(code),
    gcTime: 0,
  });
  if (!door) return error ? <Refused error={error} /> : <Loading error={null} />;
  if (door.handover) return <TakePlace code={code} door={door} />;
  if (door.hosted) return <Navigate to={`/rooms/${door.hosted}`} replace />;
  if (door.joined && !search.has("another")) return <Return title={door.title} {...door.joined} />;
  return <GiveName code={code} door={door} />;
}

const Refused = ({ error }: { error: ParlourError }) => (
  <div className="narrow stack">
    <Heading title={t`Join a room`} />
    <Problem error={error} />
    {!error.passing && (
      <div className="panel">
        <CodeBox />
      </div>
    )}
  </div>
);

/** A phone may be shared, so it asks before it goes back in. */
function Return({ title, roomId, name }: { title: string; roomId: string; name: string }) {
  return (
    <div className="narrow stack">
      <Heading title={title} />
      <Link className="button primary" to={`/rooms/${roomId}`} replace>
        <span>
          <Trans>
            Carry on as <bdi translate="no">{name}</bdi>
          </Trans>
        </span>
      </Link>
      <Link className="button" to={{ search: "another" }}>
        {t({
          message: "Not you?",
          comment: "On a shared phone, below or beside another pupil's name",
        })}
      </Link>
    </div>
  );
}

/** What is typed outlives the reload that a change of language brings. `draft` tells forms apart. */
export function NameField({ draft, name = "" }: { draft: string; name?: string }) {
  const [typed, keep] = useTabState(`mine/name/${draft}`, name);
  return (
    <Field
      label={t`Your name`}
      hint={t`Everyone in the room will see it.`}
      name="name"
      value={typed}
      onChange={({ target }) => keep(target.value)}
      maxLength={32}
      autoComplete="off"
    />
  );
}

/** A guest who is signed out cannot sign in again, so it first looks for a sure refusal. */
async function makeWay(code: string, first: string, next: string) {
  const { joined, locked, closed } = await parlour.checkRoom(code);
  // An earlier press may have done this already.
  if (joined?.name !== first) return;
  if (closed) throw new Error(t`This room has closed.`);
  if (locked) throw new Error(LOCKED);
  if (!first.localeCompare(next, undefined, { sensitivity: "base" })) {
    throw new Error(
      t`That name is in the room already. If it is you, carry on. If not, choose another.`,
    );
  }
  await parlour.session.signOut();
}

function GiveName({ code, door }: Props) {
  const { title, joined, needsName, locked, closed, accountsOnly } = door;
  const name = joined?.name;
  const me = useMe().data;
  const join = useMutation({
    async mutationFn(given: string) {
      if (joined) await makeWay(code, joined.name, given);
      return parlour.joinRoom(code, given || undefined);
    },
    // The first pupil may be signed out by now, or the second may be in with the reply lost.
    onError: () => void queries.invalidateQueries({ queryKey: ["door", code] }),
  });
  if (join.data) return <Navigate to={`/rooms/${join.data.id}`} replace />;
  if (closed) return <Heading title={title}>{t`This room has closed.`}</Heading>;
  if (accountsOnly && (joined || me?.guest !== false)) {
    return (
      <Heading title={title}>
        {joined ? (
          t`This room is only for people with an account. Sign out, and then sign in as yourself.`
        ) : (
          <Trans>
            This room is only for people with an account. <SignInLink>Sign in</SignInLink>, or{" "}
            <SignInLink signUp>create one</SignInLink>.
          </Trans>
        )}
      </Heading>
    );
  }
  const refusal = join.error instanceof ParlourError ? join.error.code : null;
  return (
    <div className="narrow">
      <Heading title={title} />
      <Form
        className="panel stack"
        busy={join.isPending}
        onSubmit={(field) => join.mutate(field("name").trim())}
      >
        <p className="felt art code">{code}</p>
        {locked && join.isIdle && <p>{LOCKED}</p>}
        {joined && (
          <p>
            <Trans>
              This signs <bdi translate="no">{name}</bdi> out. Their results stay, and the host can
              move their place to another device.{" "}
              <Link to={`/rooms/${joined.roomId}`} replace>
                Carry on as <bdi translate="no">{name}</bdi>.
              </Link>
            </Trans>
          </p>
        )}
        {needsName ? (
          <NameField draft={`${code}/after/${name}`} />
        ) : (
          <p>{t`You will get a made-up name.`}</p>
        )}
        <button type="submit" className="primary">
          {t`Join`}
        </button>
        <Problem error={join.error} />
        {(refusal === "name_taken" || refusal === "room_locked") && (
          <p>{t`Did you join before, on another device? Then ask the host to move your place here.`}</p>
        )}
      </Form>
    </div>
  );
}

/** It waits for a tap, so that a preview of the link does not use the code up. */
function TakePlace({ code, door: { hosted, joined } }: Props) {
  const me = useMe().data;
  const take = useMutation({
    mutationFn: () => parlour.takePlace(code),
    onSuccess: ({ state }) => followRoomName(joined?.name, myNameIn(state.room)),
  });
  if (take.data) return <Navigate to={`/rooms/${take.data.id}`} replace />;
  if (hosted) {
    return (
      <Heading title={t`This code is for a member`}>
        <Trans>
          You host this room. Open the link on the member’s new device.{" "}
          <Link to={`/rooms/${hosted}`}>Back to the room.</Link>
        </Trans>
      </Heading>
    );
  }
  const name = joined && <bdi translate="no">{joined.name}</bdi>;
  return (
    <div className="narrow">
      <Heading title={t`Move your place here`} />
      <Form className="panel stack" busy={take.isPending} onSubmit={() => take.mutate()}>
        <p>
          {me?.guest === false
            ? t`Your name and results in the room move to the account ${{ name: me.name }}. The earlier device loses them.`
            : t`Your name and results in the room move to this browser. The earlier device loses them.`}
        </p>
        {joined && (
          <p>
            <Trans>
              <b>This browser is already in the room as “{name}”.</b> If the code is for another
              name, {name} leaves the room. That works only if {name} has not played. On a borrowed
              device, open the link in a private window.{" "}
              <Link to={`/rooms/${joined.roomId}`} replace>
                Carry on as {name}.
              </Link>
            </Trans>
          </p>
        )}
        <button type="submit" className="primary">
          {t({
            message: "Take my place",
            comment: "A button. It brings the pupil's own name and results to this device",
          })}
        </button>
        <Problem error={take.error} unsure={t`Press the button again.`} />
      </Form>
    </div>
  );
}
