/** For a game's author: every seat of one match, and its public view, side by side. */
import "./try.css";
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import type { LiveMatch } from "parlour-client";
import { useMatch } from "parlour-client/react";
import { useEffect, useEffectEvent, useState } from "react";
import { useParams } from "react-router";
import { useGames } from "../api/queries";
import type { GameInfo } from "../api/types";
import { useTitleOf } from "../games/catalogue";
import { SchemaField } from "../games/packaged/SchemaField";
import { changed, type Draft, fieldsOf, textOf, valuesOf } from "../games/packaged/schema";
import { LiveBoard } from "../matches/LiveBoard";
import { howItEnded } from "../replays/howItEnded";
import { Field, Form } from "../ui/forms";
import { Heading, Loading, Problem } from "../ui/Page";
import { useTabState } from "../ui/useTabState";
import { restart, resume, type Table } from "./table";

export function Try() {
  const { game } = useParams();
  const { data, error } = useGames();
  if (!data) return <Loading error={error} />;
  const info = data.items.find(({ name }) => name === game);
  return info ? (
    <Trial key={game} info={info} />
  ) : (
    <Heading title={t`This game is not loaded`}>
      {t`If you have just installed or edited it, the server’s terminal says why it was left out.`}
    </Heading>
  );
}

function Trial({ info }: { info: GameInfo }) {
  const initial = { draft: {} as Draft, players: "2", bots: "0" };
  const [options, setOptions] = useTabState(`try/options/${info.name}`, initial);
  const [table, setTable] = useState<Table>();
  const titleOf = useTitleOf();
  const { draft } = options;
  const fields = fieldsOf(info.configSchema, info.defaults);
  const { fewest, most } = table ?? { fewest: info.fewestSeats, most: info.seats };
  const { mutate, error, isPending } = useMutation({
    async mutationFn(fresh: boolean) {
      const config = valuesOf(changed(fields, draft), draft);
      const bots = info.bots ? Number(options.bots) : 0;
      const resumed = !fresh && (await resume(info));
      return resumed || restart(info, { config, players: Number(options.players), bots });
    },
    onSuccess(next) {
      setTable(next);
      setOptions({ ...options, players: String(next.seats[0]?.state.match?.players.length) });
    },
  });
  const begin = useEffectEvent(() => mutate(false));
  useEffect(() => begin(), []);

  const count = (name: "players" | "bots") => ({
    type: "number",
    value: options[name],
    onChange: (event: { target: { value: string } }) =>
      setOptions({ ...options, [name]: event.target.value }),
  });
  return (
    <div className="try stack">
      <Heading title={t`Try ${{ title: titleOf(info.name) }}`} />
      <Form className="options" busy={isPending} onSubmit={() => mutate(true)}>
        {/* These are the game's own names and descriptions, as the API gives them. */}
        <div translate="no">
          {fields.map((field) => (
            <SchemaField
              key={field.key}
              field={field}
              text={textOf(field, draft)}
              onChange={(text) =>
                setOptions({ ...options, draft: { ...draft, [field.key]: text } })
              }
            />
          ))}
        </div>
        {fewest < most && (
          <Field
            label={t`Seats taken`}
            hint={t`From ${fewest} to ${most}.`}
            {...count("players")}
          />
        )}
        {info.bots && <Field label={t`Bots`} min={0} {...count("bots")} />}
        <button type="submit" className="primary">
          {t`Restart`}
        </button>
      </Form>
      <Problem error={error} />
      {table && (
        <div className="sides" key={table.id}>
          {table.seats.map((live, index) => (
            <Side key={index} live={live} />
          ))}
          {table.watcher ? (
            <Side live={table.watcher} />
          ) : (
            <p className="empty">{t`This match has no public view, so nobody can watch it.`}</p>
          )}
        </div>
      )}
    </div>
  );
}

function Side({ live }: { live: LiveMatch }) {
  const { match } = useMatch(live);
  const player = match?.players.find(({ seat }) => seat === match.you);
  const title = player
    ? t`Seat ${{ seat: player.seat }}: ${{ name: player.name }}`
    : t({ message: "Public view", comment: "What someone with no seat sees of a match" });
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <LiveBoard live={live}>
        {match?.result && (
          <p role="status">
            {t`The match is over.`} {howItEnded(match)}
          </p>
        )}
        {match && (
          <details>
            <summary>
              {t({
                message: "What the screen is given",
                comment: "For a game’s author: the data that its screen receives",
              })}
            </summary>
            <pre translate="no">{JSON.stringify(match, null, 2)}</pre>
          </details>
        )}
      </LiveBoard>
    </section>
  );
}
