/** A packaged game's options, made from the schema of its config. */
import { t } from "@lingui/core/macro";
import type { GameInfo, NewMatch } from "../../api/types";
import { PackSelect, usePackChoice } from "../../packs/PackSelect";
import { Choice, Form } from "../../ui/forms";
import { StartButton, waitIn } from "../StartButton";
import { StrangerTerms } from "../StrangerTerms";
import type { SetupProps } from "../types";
import { useOptions } from "../useOptions";
import { SchemaField } from "./SchemaField";
import { changed, type Draft, fieldsOf, textOf, valuesOf } from "./schema";

export function Setup({ start, info }: SetupProps) {
  return info && <Options start={start} info={info} />;
}

function Options({ start, info }: SetupProps & { info: GameInfo }) {
  const { name: game, seats, bots } = info;
  const { options, set, choice } = useOptions(`packaged/${game}`, {
    company: "friends",
    draft: {} as Draft,
  });
  const fields = fieldsOf(info.configSchema, info.defaults);
  const edit = (key: string) => (text: string) => set({ draft: { ...options.draft, [key]: text } });
  const packField = fields.find(
    ({ key, kind, initial }) => key === "pack" && kind === "text" && initial,
  );
  const packs = usePackChoice(packField ? textOf(packField, options.draft) : "", edit("pack"));
  const draft = packField ? { ...options.draft, pack: packs.name } : options.draft;
  // The server knows the seats of each config. If a solo game's options add any, its lobby opens.
  const company = seats > 1 ? options.company : "solo";
  const companies = {
    friends: t`With friends`,
    ...(bots && { bots: seats > 2 ? t`Against bots` : t`Against a bot` }),
    stranger: seats > 2 ? t`With strangers` : t`Against a stranger`,
  };
  function submit(field: (name: string) => string) {
    if (packField) packs.keep();
    const config = valuesOf(changed(fields, draft), draft);
    const how = company === "stranger" ? { public: true } : { config, ...waitIn(field) };
    start({ ...({ game, ...how } as NewMatch), fillWithBots: company === "bots" }, field("name"));
  }
  return (
    <Form className="stack" onSubmit={submit}>
      {seats > 1 && <Choice<string> label={t`Play`} options={companies} {...choice("company")} />}
      {company === "stranger" ? (
        <StrangerTerms rated={Boolean(info.ratingBoard)} />
      ) : (
        fields.map((field) =>
          field === packField ? (
            <PackSelect key={field.key} choice={packs} hint={field.schema.description} />
          ) : (
            <SchemaField
              key={field.key}
              field={field}
              text={textOf(field, draft)}
              onChange={edit(field.key)}
            />
          ),
        )
      )}
      <StartButton friends={company === "friends"} stranger={company === "stranger"} />
    </Form>
  );
}
