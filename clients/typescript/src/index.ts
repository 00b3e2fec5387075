export { type Cause, type ErrorCode, ParlourError } from "./errors.js";
export { newKey } from "./http.js";
export type { LiveMatch, MatchState } from "./match.js";
export { type Events, type Options, Parlour } from "./parlour.js";
export type { LiveRoom, RoomState } from "./room.js";
export type { components, paths } from "./schema.js";
export type { Session, SessionChange, SessionState } from "./session.js";
export type { Storage } from "./shelf.js";
export type * from "./types.js";
