import { t } from "@lingui/core/macro";
import { Link } from "react-router";
import { Tiles } from "../games/phrase/Tiles";
import { Heading } from "../ui/Page";

export const NotFound = () => (
  <div className="narrow">
    <Heading title={t`Page not found`}>{t`There is no page at this address.`}</Heading>
    <div className="panel stack">
      <div className="felt art" aria-hidden="true">
        <Tiles text="4_4" />
      </div>
      <Link className="button primary" to="/">
        {t`Back to the games`}
      </Link>
    </div>
  </div>
);
