import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, useLocation, useNavigate } from "react-router";
import { parlour } from "../api/client";
import { useList } from "../api/queries";
import { useTitleOf } from "../games/catalogue";
import { Field, Form } from "../ui/forms";
import { Paged } from "../ui/Page";
import { when } from "../ui/words";
import { Tags } from "./Tags";
import type { SearchResult } from "./types";

export function Search() {
  const navigate = useNavigate();
  // In the history's state: Back finds it again, and no e-mail address gets into the page's URL.
  const { state, key } = useLocation();
  const q: string = state?.q ?? "";
  return (
    <section className="panel stack">
      <h2>{t`Find a player`}</h2>
      <p className="muted">{t`Give a player’s whole name, e-mail address or id. To see who is in a match or a room, give its link or its code.`}</p>
      <Form
        className="row search"
        onSubmit={(field) => navigate("/admin", { state: { q: field("q").trim() }, replace: true })}
      >
        <Field
          label={t`Player, match or room`}
          name="q"
          defaultValue={q}
          maxLength={320}
          autoComplete="off"
          autoCapitalize="none"
        />
        <button type="submit" className="primary">{t`Find`}</button>
      </Form>
      <div aria-live="polite" className="stack">
        {q && <Results q={q} asked={key} />}
      </div>
    </section>
  );
}

/** `asked` differs at each search, so that the same text is looked up afresh. */
function Results({ q, asked }: { q: string; asked: string }) {
  const list = useList(["mine", "admin", "search", q, asked], (cursor) =>
    parlour.page("GET /v2/admin/players", { query: { q, cursor } }),
  );
  return (
    <Paged list={list} empty={t`Nobody matches. Part of a name is not enough.`}>
      <ul className="lines">
        {list.items.map((player) => (
          <li key={player.id}>
            <div className="row">
              <Link to={`/admin/${player.id}`}>
                <bdi>{player.name}</bdi>
              </Link>
              {player.username !== player.name && player.username}
              <Tags player={player} />
            </div>
            <small className="muted">
              <Whereabouts {...player} />
            </small>
          </li>
        ))}
      </ul>
    </Paged>
  );
}

/** Why the player was found, or else what tells them from others of the same name. */
function Whereabouts({ id, email, createdAt, match, room }: SearchResult) {
  const titleOf = useTitleOf();
  if (match) return t`In this match of ${{ game: titleOf(match.game) }}`;
  if (!room) {
    return [email, t`Joined ${{ when: when(createdAt) }}`, t`Player id ${id}`]
      .filter(Boolean)
      .join(" · ");
  }
  const { title, memberName: name } = room;
  if (room.host) {
    return (
      <Trans>
        Hosts “<bdi>{title}</bdi>”
      </Trans>
    );
  }
  return name ? (
    <Trans>
      In “<bdi>{title}</bdi>” as “<bdi>{name}</bdi>”
    </Trans>
  ) : (
    <Trans>
      In “<bdi>{title}</bdi>”
    </Trans>
  );
}
