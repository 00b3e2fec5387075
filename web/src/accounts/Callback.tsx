import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { Link, Navigate, useSearchParams } from "react-router";
import { useMe } from "../api/session";
import { Heading, Loading, Problem } from "../ui/Page";
import { ProviderButton } from "./ProviderButton";
import { arrive, tripUnderWay } from "./provider";

/** Where the provider sends a player back to. */
export function Callback() {
  const [query] = useSearchParams();
  const { data: me, error: noPlayer } = useMe();
  const [trip] = useState(tripUnderWay);
  const [guestId, setGuestId] = useState<string>();
  const { mutate, error, isSuccess } = useMutation({ mutationFn: () => arrive(trip, query) });
  const began = useRef(false);
  useEffect(() => {
    if (me === undefined || began.current) return;
    began.current = true; // A code works once.
    if (me?.guest) setGuestId(me.id);
    mutate();
  }, [me, mutate]);

  const { from, signIn } = trip ?? { from: "/", signIn: true };
  // Back or a reload can bring someone here who has signed in already.
  if (isSuccess || (error && signIn && me?.guest === false)) {
    const leftBehind = guestId && guestId !== me?.id && from.startsWith("/match/");
    return <Navigate to={leftBehind ? "/matches" : from} replace />;
  }
  if (!error) return <Loading error={noPlayer} />;
  return (
    <div className="narrow">
      <Heading title={t`The sign-in did not finish`} />
      <div className="panel stack">
        <Problem error={error} />
        <ProviderButton trip={{ from, signIn }}>{t`Try again`}</ProviderButton>
      </div>
      <p className="aside">
        <Link to={from} replace>{t`Go back`}</Link>
      </p>
    </div>
  );
}
