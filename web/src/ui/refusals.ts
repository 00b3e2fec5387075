/** Words for each code of an error. A cause, if the error has one, says more: see causes.ts. */
import { t } from "@lingui/core/macro";
import type { ErrorCode } from "parlour-client";

/** For what no player can bring about, or put right. */
export const UNEXPECTED = t`That did not work. Reload the page and try again.`;
const NOT_ALLOWED = t`You are not allowed to do that.`;
const GAME_FAULT = t`This game has a fault. Tell whoever runs this server.`;
const NOT_READY = t`This server is not set up properly. Tell whoever runs it.`;

export const REFUSALS: Record<Exclude<ErrorCode, "move_skipped" | "throttled">, string> = {
  // The connection and the server.
  unreachable: t`We cannot reach the server. Check your connection and try again.`,
  busy: t`The server is busy. Try again in a moment.`,
  internal_error: t`Something went wrong on the server. Try again in a moment.`,
  not_seeded: NOT_READY,
  origin_not_allowed: NOT_READY,
  closed: UNEXPECTED,
  idempotency_key_reused: UNEXPECTED,
  malformed_json: UNEXPECTED,
  body_too_large: t`That is too much to send at once. Make it shorter.`,
  invalid_input: t`That cannot be used. Check it and try again.`,
  not_found: t`We cannot find that. It may have been deleted.`,

  // Accounts.
  unauthenticated: t`You are not signed in.`,
  session_changed: t`Someone else has signed in, or you have signed out.`,
  bad_credentials: t`The password is wrong, or there is no such account.`,
  account_required: t`You need an account for that. Sign in, or sign up.`,
  already_linked: t`This account is linked to another sign-in.`,
  banned: t`This account has been banned. Ask whoever runs this server.`,
  email_taken: t`That e-mail address belongs to another account.`,
  mail_off: t`This server sends no mail. Ask whoever runs it for a link.`,
  name_refused: t`That name cannot be used here. Choose another.`,
  name_taken: t`That name is taken. Choose another.`,
  provider_unavailable: t`The sign-in provider is not answering. Try again in a moment.`,
  sign_up_closed: t`Sign-up is closed here. Ask whoever runs this server.`,
  operator_required: NOT_ALLOWED,
  command_line_only: t`Only the command line can act on an operator.`,

  // Matches.
  creator_required: t`Only the player who made this match can do that.`,
  daily_played: t`You have had today’s try. Come back tomorrow.`,
  game_failed: GAME_FAULT,
  game_unavailable: GAME_FAULT,
  match_full: t`Play has begun, and no seat is free. Start a match of your own.`,
  match_not_over: t`Finish the match or give it up first.`,
  match_not_started: t`Wait until play begins.`,
  match_open: t`You have a phrase match open already. Finish it or give it up first.`,
  match_over: t`This match is over.`,
  match_started: t`That came too late: the match has begun.`,
  only_watching: NOT_ALLOWED,
  too_few_players: t`Wait for the other players.`,

  // Moves.
  card_taken: t`That card is taken. Pick another.`,
  letter_tried: t`You have tried that letter. Choose another.`,
  move_expired: t`Your move did not arrive in time, so it was not played.`,
  no_fair_board: t`No board without guesses was found from this cell. Reveal another.`,
  not_enough_coins: t`You do not have enough coins for that.`,
  not_your_turn: t`Wait for the other players.`,
  question_over: t`That came too late: the quiz has moved on.`,
  stale_move: t`The match has changed, perhaps in another tab or device, so what you did here was dropped.`,
  vowel_used: t`You have used your one vowel. Choose a consonant.`,

  // Packs and rooms.
  pack_changed: t`This pack was changed elsewhere while you edited it.`,
  too_many_packs: t`You have as many packs as you can keep. Delete one first.`,
  already_joined: t`You have played in this room under another name, so you cannot take this place.`,
  no_round: t`Wait for the host.`,
  nothing_missed: t`Nobody has missed a round that has ended.`,
  place_moved: t`Your place in this room has moved to another device.`,
  removed: t`The host has removed you from this room.`,
  room_closed: t`This room has closed.`,
  room_full: t`This room is full.`,
  room_locked: t`The host has locked this room. Ask them to let you in.`,
};
