/** The host's form. A list and one press are enough, and the rest is folded away. */
import "./hosting.css";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import type { Output } from "parlour-client";
import { useNavigate } from "react-router";
import { parlour } from "../../api/client";
import { useGames } from "../../api/queries";
import { useMe } from "../../api/session";
import type { Preview } from "../../api/types";
import { useEntries, useTitleOf } from "../../games/catalogue";
import { usedByGames } from "../../lists/entries";
import { Importer } from "../../lists/Importer";
import { usePreview } from "../../lists/source";
import { useMyPacks } from "../../packs/queries";
import { Choice, Form, Select } from "../../ui/forms";
import { Heading, Loading, Problem, SignInLink } from "../../ui/Page";
import { date, languageName } from "../../ui/words";
import { ONE_LESSON, roomSettings, useLesson, usualRounds } from "./lesson";
import { MoreOptions } from "./MoreOptions";
import { keepList, readList } from "./pastedList";

export function NewRoom() {
  const [me, games, mine] = [useMe(), useGames(), useMyPacks()];
  if (me.data === undefined || !games.data || mine.isLoading) {
    return <Loading error={me.error ?? games.error} />;
  }
  const ready = games.data.packs.map((each) => ({ ...each, id: each.name, title: each.name }));
  return (
    <div className="narrow new-room">
      <Heading
        title={t`Host a room`}
      >{t`A list of words and their meanings is already a quiz.`}</Heading>
      {me.data && !me.data.guest ? (
        <Settings key={me.data.id} packs={[...(mine.data ?? []), ...ready]} />
      ) : (
        <p className="empty">
          <Trans>
            Hosting takes an account. <SignInLink>Sign in</SignInLink>, or{" "}
            <SignInLink signUp>create one</SignInLink>.
          </Trans>
        </p>
      )}
    </div>
  );
}

type Pack = Pick<
  Output<"GET /v2/packs">["items"][number],
  "id" | "title" | "size" | "language" | "playable"
>;
type Playable = Preview["playable"];

/** How many of a list's entries a game can use. Undefined if only the server knows. */
const sizeFor = (game: string, playable: Playable | null | undefined) =>
  game === "quiz" || game === "phrase" ? playable?.[game] : undefined;

/** It goes on the wall, so it must not be made from the list's words. */
function todaysTitle(packs: Pack[]) {
  const day = date(Date.now(), { day: "numeric", month: "long" });
  const title = t({
    message: `List of ${day}`,
    comment: "The title of a list that was pasted today. The day is such as: 8 May",
  });
  const earlier = packs.filter((pack) => pack.title.startsWith(title)).length;
  return earlier ? `${title} (${earlier + 1})` : title;
}

function Settings({ packs }: { packs: Pack[] }) {
  const [navigate, titleOf, form] = [useNavigate(), useTitleOf(), useLesson()];
  const { options: lesson, set } = form;
  const { list } = lesson;
  const games = useEntries()
    .filter(({ info }) => info?.rooms)
    .sort((a, b) => Number(b.name === "quiz") - Number(a.name === "quiz"));
  const pack = packs.find(({ id }) => id === lesson.pack);
  const found = usePreview(pack ? undefined : list.source, list.language).data;
  const playable = pack ? pack.playable : list.source && found?.playable;

  // A list with no hints has no questions, so its words are guessed letter by letter.
  const gameFor = (playable: Playable | null | undefined) =>
    lesson.game || (playable?.phrase && !playable.quiz ? "phrase" : "quiz");
  const game = gameFor(playable);
  const { info, roomLevels: levels = {} } = games.find(({ name }) => name === game) ?? {};
  const takesList = "pack" in (info?.defaults ?? {});
  // A level is remembered by its config, since its name changes with the language.
  const configs = Object.values(levels);
  const level = configs.find((config) => JSON.stringify(config) === lesson.level) ?? configs[0];

  /** The pack to play, with a pasted list saved first. */
  async function choosePack() {
    if (pack) return pack;
    const read = await readList(list, (list) => set({ list }));
    if (sizeFor(gameFor(read.playable), read.playable) === 0) {
      throw new Error(
        `${t`This game can use none of your list.`} ${NEEDS[gameFor(read.playable)]}`,
      );
    }
    const named = list.source?.fileName?.replace(/\.\w+$/, "").slice(0, 100);
    const kept = await keepList(read, lesson.title.trim() || named || todaysTitle(packs));
    set({ pack: kept.id, list: { pasted: "" } }); // If the room is refused, the next try reuses it.
    return kept;
  }

  async function open() {
    const from = takesList ? await choosePack() : undefined;
    const game = gameFor(from?.playable);
    const size = sizeFor(game, from?.playable);
    const answers = { mode: lesson.typed ? "typed" : "choices", strict: lesson.strict };
    return parlour.host({
      ...roomSettings(game, lesson),
      title: lesson.title.trim() || from?.title || titleOf(game),
      config: from ? { pack: from.id, ...(game === "quiz" && answers) } : level,
      rounds: Number(lesson.rounds) || (size ? usualRounds(game, size) : undefined),
    });
  }
  const create = useMutation({ mutationFn: open });
  // Given to `mutate`, so that a late reply does not pull the host back from another page.
  function onSuccess({ id }: { id: string }) {
    set(ONE_LESSON);
    navigate(`/rooms/${id}`);
  }
  const change: typeof set = (part) => {
    if (create.isPending) return;
    set(part);
    create.reset();
  };

  return (
    <div className="panel stack">
      <Choice
        label={t`Game`}
        options={Object.fromEntries(games.map(({ name, title }) => [name, title]))}
        value={game}
        onChange={(game) => change({ game })}
      />
      {takesList && (
        <Select
          label={t({ message: "List", comment: "A noun: a list of words" })}
          hint={pack && describe(pack)}
          value={pack?.id ?? ""}
          onChange={(event) => change({ pack: event.target.value })}
        >
          <option value="">{t`A new list`}</option>
          {packs.map(({ id, title }) => (
            <option key={id} value={id} translate="no">
              {title}
            </option>
          ))}
        </Select>
      )}
      {takesList && !pack && (
        <Importer list={list} onChange={(part) => change({ list: { ...list, ...part } })} />
      )}
      {level && (
        <Select
          label={t`Level`}
          value={JSON.stringify(level)}
          onChange={(e) => change({ level: e.target.value })}
        >
          {Object.entries(levels).map(([name, config]) => (
            <option key={name} value={JSON.stringify(config)}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <Form
        className="stack"
        busy={create.isPending}
        onSubmit={() => create.mutate(undefined, { onSuccess })}
      >
        <MoreOptions {...{ game, takesList, lesson, change }} size={sizeFor(game, playable)} />
        <div className="stack opening">
          <Problem error={create.error} />
          <button type="submit" className="primary">
            {lesson.homework
              ? t({
                  message: "Open the homework",
                  comment: "A button: make it available to pupils",
                })
              : t`Open the room`}
          </button>
        </div>
      </Form>
    </div>
  );
}

const NEEDS: Record<string, string> = {
  quiz: t`A quiz needs a second column, with a hint or a question for each answer.`,
  phrase: t`It needs answers that are written in letters.`,
};

function describe({ size, playable, language: code }: Pack) {
  const language = languageName(code);
  const holds = plural(size, {
    one: `# entry in ${language}.`,
    other: `# entries in ${language}.`,
  });
  return playable ? `${holds} ${usedByGames(playable)}` : holds;
}
