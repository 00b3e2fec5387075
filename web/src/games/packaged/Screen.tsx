/** A packaged game's own screen, or the plain one if it has none or its own fails. */
import { t } from "@lingui/core/macro";
import type { LiveMatch } from "parlour-client";
import { useMemo, useState } from "react";
import type { GameInfo } from "../../api/types";
import { lazily } from "../../ui/onDemand";
import { Loading } from "../../ui/Page";
import { Mounted } from "../Mounted";
import { isUnreachable, useScreen } from "../useScreen";
import { guarded } from "./guarded";

const PlainScreen = lazily("PlainScreen", () => import("./PlainScreen"));

export function Screen({ info, live }: { info: GameInfo; live: LiveMatch }) {
  const { name, screen } = info;
  const { data: own, failureReason, isFetching, refetch } = useScreen(info, live.state.match);
  const [threw, setThrew] = useState(false);
  const mount = useMemo(() => {
    function onFault(error: unknown) {
      console.error(`The screen of ${name} has a fault.`, error);
      setThrew(true);
    }
    return own && screen && guarded(own, screen, onFault);
  }, [own, screen, name]);
  if (mount && !threw) {
    return <Mounted mount={mount} live={live} className="screen" game={name} />;
  }
  if (screen && !threw && !failureReason) return <Loading error={null} />;
  return (
    <>
      {screen && (
        <p className="problem" role="alert">
          {isUnreachable(failureReason)
            ? t`This game’s own screen could not be fetched. Here is a plain one for now.`
            : t`This game’s own screen has a fault. Here is a plain one instead.`}{" "}
          {isFetching ? (
            t`We keep trying.`
          ) : (
            <button
              type="button"
              className="small"
              onClick={() => (own ? setThrew(false) : refetch())}
            >
              {t`Try it again`}
            </button>
          )}
        </p>
      )}
      <PlainScreen info={info} live={live} />
    </>
  );
}
