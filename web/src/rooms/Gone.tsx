import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ParlourError } from "parlour-client";
import { Link } from "react-router";
import { Heading, Loading, SignInLink } from "../ui/Page";

/** Why a room cannot be shown. Without an error, it is still being read. */
export function Gone({ error }: { error: ParlourError | null }) {
  switch (error?.code) {
    case "not_found":
      return (
        <Heading title={t`You are not in this room`}>
          <Trans>
            The host may have removed you, or deleted the room.{" "}
            <Link to="/rooms">See your rooms.</Link>
          </Trans>
        </Heading>
      );
    case "place_moved":
      return (
        <Heading
          title={t({
            message: "Your place has moved",
            comment: "A place is a pupil's name and results in a room, not a rank",
          })}
        >
          <Trans>
            Your name and results are now on another device. To play here again, ask the host to
            move your place back. <Link to="/rooms">Enter a code.</Link>
          </Trans>
        </Heading>
      );
    case "unauthenticated":
      return (
        <Heading title={t`You are not in this room`}>
          <Trans>
            <Link to="/rooms">Enter its code</Link> to join, or <SignInLink>sign in</SignInLink>.
          </Trans>
        </Heading>
      );
    default:
      return <Loading error={error} />;
  }
}
