/** Words for each cause of a refused request. Those of a list are in lists/wording.ts. */
import { plural, t } from "@lingui/core/macro";
import type { Cause, components } from "parlour-client";
import { REFUSALS, UNEXPECTED } from "./refusals";
import { figure, languageName } from "./words";

/** Every code must have its words, so a new one on the server fails the type check here. */
export type Wording<C extends Cause> = {
  [Code in C["code"]]: string | ((cause: Extract<C, { code: Code }>) => string);
};

export function worded(wording: Partial<Wording<Cause>>, cause: Cause) {
  const words = wording[cause.code] as string | ((cause: Cause) => string) | undefined;
  return typeof words === "function" ? words(cause) : words;
}

/** Each of these follows the name of its field. */
export const FIELD_FAULTS = {
  invalid: REFUSALS.invalid_input,
  missing: t`Fill this in.`,
  bad_character: t`It has a character that is not allowed.`,
  hidden_character: t`It has a character that is not allowed.`,
  not_whole: t`Use a whole number.`,
  too_short: ({ least }) =>
    plural(least, { one: "Use at least # character.", other: "Use at least # characters." }),
  too_long: ({ most }) =>
    plural(most, { one: "Use at most # character.", other: "Use at most # characters." }),
  too_few: atLeast,
  too_small: atLeast,
  too_many: atMost,
  too_large: atMost,
} satisfies Partial<Wording<Cause>>;

function atLeast({ least }: { least: number }) {
  return t`The minimum is ${{ least: figure(least) }}.`;
}

function atMost({ most }: { most: number }) {
  return t`The maximum is ${{ most: figure(most) }}.`;
}

type Others = Exclude<components["schemas"]["RequestCause"], { code: keyof typeof FIELD_FAULTS }>;

export const CAUSES: Wording<Others> = {
  games_own: ({ text }) => text.replace(/(?<=[\p{L}\d])$/u, "."),
  disk_fault: t`The server’s disk is full or failing. Tell whoever runs this server.`,
  unknown_field: UNEXPECTED,

  // Accounts.
  bad_email: t`Use an address like name@example.com.`,
  bad_username: ({ least, most }) =>
    t`A username has ${least} to ${most} characters. Use only A to Z, digits, _, - and the full stop.`,
  email_has_account: t`That e-mail address has an account. Sign in instead.`,
  link_used: t`This link has been used, or has expired. Ask for a new one.`,
  name_taken_away: t`An operator took that name away from you. Choose another.`,
  no_provider: UNEXPECTED,
  other_sign_in: t`That sign-in does not belong to this account.`,
  renamed: ({ name }) => t`An operator has renamed this account. Sign in as ${name} instead.`,
  sign_in_again: t`That sign-in did not work, or took too long. Start again.`,
  sign_in_taken: t`That sign-in has another account here.`,
  wrong_password: t`That is not your current password.`,

  // Starting and joining a match.
  cannot_be_watched: t`This match cannot be watched.`,
  coins_need_account: t`Sign up to play for coins.`,
  match_called_off: t`The player who made this match has called it off.`,
  match_lapsed: t`This match did not begin before its wait for players ended.`,
  needs_players: ({ least }) =>
    plural(least, { one: "This match needs # player.", other: "This match needs # players." }),
  never_began: t`This match never began. Start a new one.`,
  no_bots: t`This game has no bots.`,
  no_coins: t`You need a coin to start. Win a daily puzzle for some.`,
  no_rematch: t`This match has no rematch. Start a new one.`,
  no_such_match_code: t`No match has that code. Check it with whoever invited you.`,
  others_playing: t`Others are still playing this puzzle. Come back when it has ended.`,
  too_many_bots: ({ most }) =>
    plural(most, { one: "There is room for # bot.", other: "There is room for # bots." }),
  too_many_seats: ({ most }) =>
    plural(most, { one: "There is room for # player.", other: "There is room for # players." }),
  unknown_game: t`This server does not have that game.`,

  // The games' options and moves.
  board_too_small: ({ least }) => t`That board is too small. It needs at least ${least} cells.`,
  code_length: ({ count }) =>
    plural(count, { one: "The code has # peg.", other: "The code has # pegs." }),
  colour_twice: t`Each colour must be different.`,
  letter_too_dear: ({ text: letter, price, count }) =>
    t`${letter} costs ${price} and you have ${count}. Choose a cheaper letter.`,
  letter_tried: ({ text: letter }) => t`You have tried ${letter}. Choose another letter.`,
  no_answer: t`Type an answer.`,
  no_guess_too_many_mines: ({ most }) =>
    plural(most, {
      one: "Without guessing, this board can have at most # mine.",
      other: "Without guessing, this board can have at most # mines.",
    }),
  no_guess_too_small: ({ least }) =>
    t`Without guessing, a board needs at least ${least} rows and ${least} columns.`,
  not_a_letter: ({ language }) =>
    t`Choose one letter of this alphabet: ${{ language: languageName(language) }}.`,
  number_out_of_range: ({ most }) => t`Guess a number from 1 to ${{ most: figure(most) }}.`,
  out_of_match: t`You are out of this match.`,
  too_many_mines: ({ most }) =>
    plural(most, {
      one: "This board can have at most # mine.",
      other: "This board can have at most # mines.",
    }),
  unknown_colour: t`Use only the colours of this match.`,

  // Packs.
  entries_too_large: t`That many entries of this pack are too much for one match. Ask for fewer.`,
  no_such_pack: t`There is no such pack. Its owner may have deleted it.`,
  pack_has_no_hints: t`This game asks an entry’s hint, and this pack has no hints.`,
  pack_has_no_phrases: ({ least }) =>
    t`This game can play none of this pack’s entries. An answer needs ${least} letters or more, all of the pack’s language.`,
  pack_too_large: t`That is too much for one pack. Split it, or shorten the hints.`,
  pack_too_small: ({ count }) =>
    plural(count, {
      one: "This game can play only # entry of this pack, which is too few.",
      other: "This game can play only # entries of this pack, which is too few.",
    }),
  practice_only: t`This pack can only be played for practice.`,
  too_few_choices: t`This pack has too few different answers to choose from. Add more, or have the answers typed.`,
  too_many_packs: REFUSALS.too_many_packs,

  // A room's members.
  all_rounds_played: t`You have played every round.`,
  bad_handover_code: t`That code is wrong, used or too old. Ask the host for another.`,
  has_own_place: REFUSALS.already_joined,
  name_locked: ({ name }) => t`The host has locked this room, so you stay ${name}.`,
  name_taken_in_room: t`That name is taken in this room. Add an initial.`,
  no_such_room_code: t`No room has that code. Check it with the host.`,
  not_a_member: t`Join the room with its code before you play in it.`,
  place_elsewhere: t`Your place in this room has moved. Ask the host for a code to get it back.`,
  played_as: ({ name }) => t`You have played in this room as ${name}.`,
  room_closed: REFUSALS.room_closed,
  room_full: REFUSALS.room_full,
  room_takes_no_guests: t`Sign in to join this room. It takes no guests.`,
  round_ended: t`That round has just ended.`,
  round_played: t`You have had your try at this round.`,

  // A room's host.
  due_out_of_range: ({ most }) => t`Choose a time in the next ${most} days.`,
  game_has_no_score: t`A room needs a game that has a score.`,
  member_banned: t`This member has been banned, so their place cannot move.`,
  no_list_to_practise: t`This room’s game uses no pack, so there is no list to practise.`,
  no_such_member: t`That player is not in this room.`,
  open_too_long: ({ most }) => t`A room stays open for ${most} days at most.`,
  room_moved_on: t`The room is at another round. Look again.`,
  room_needs_one_seat: t`In a room each member plays alone, so choose one player.`,
  too_many_rounds: ({ most }) =>
    plural(most, {
      one: "This pack has enough for only # round. Choose fewer rounds.",
      other: "This pack has enough for only # rounds. Choose fewer rounds.",
    }),

  // Operators.
  balance_too_low: ({ count }) =>
    plural(count, {
      one: "This player has only # coin.",
      other: "This player has only # coins.",
    }),
  being_deleted: ({ name }) => t`${name} is being deleted. Delete again to finish that.`,
  no_amount: t`Give or take at least one coin.`,
  no_such_player: t`There is no such player.`,
  only_for_accounts: t`This is only for an account, and the player is a guest.`,
  own_name_in_room: t`They use their own name there. Rename the player instead.`,
  sample_account: t`A sample account’s password is public, so it cannot be an operator.`,
  too_many_names: t`This account has had too many names. Choose one that it had before.`,
};
