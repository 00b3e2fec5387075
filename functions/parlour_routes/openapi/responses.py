"""What a route answers: its success, and each refusal as its own API renders it."""

from collections.abc import Sequence
from typing import Any, get_args, get_origin, get_type_hints

from pydantic_core import to_jsonable_python

from parlour.errors import Refused
from parlour.http import Reply, Route
from parlour.http.problems import meaning, title
from parlour.http.reply import JSON
from parlour_routes.openapi.schemas import Json, in_reply

HEADERS = {
    name: {"description": description, "schema": {"type": kind}}
    for name, kind, description in (
        ("ETag", "string", "Send it as `If-None-Match` when you next read the same thing."),
        ("Retry-After", "integer", "Seconds to wait before sending the request again."),
        ("Set-Cookie", "string", "Sets or clears the HttpOnly cookie `parlour_session`."),
        ("WWW-Authenticate", "string", "Always `Bearer`."),
    )
}


def responses(route: Route, refusals: Sequence[Refused], examples: Json) -> Json:
    answers: dict[int, Json] = {route.status: _success(route, examples)}
    if "if_none_match" in getattr(route.inputs.get("headers"), "model_fields", ()):
        answers[304] = {"description": "Nothing has changed.", "headers": _headers("ETag")}
    for refusal in refusals:
        reply = route.api.render(refusal)
        # Where an API answers errors under its success status, they join that response.
        status = reply.status or route.status
        _add(answers.setdefault(status, {"description": title(status)}), refusal, reply)
    return {str(status): answers[status] for status in sorted(answers)}


def _success(route: Route, examples: Json) -> Json:
    body = get_type_hints(route.function)["return"]
    if get_origin(body) is Reply:
        [body] = get_args(body)
    answer: Json = {"description": title(route.status)}
    if route.etag:
        answer["headers"] = _headers("ETag")
    if route.sets_cookie:
        answer.setdefault("headers", {}).update(_headers("Set-Cookie"))
    if body not in (None, type(None)):
        media = route.text_type if body is str else JSON
        answer["content"] = {media: {"schema": in_reply(body), "examples": dict(examples)}}
    for media, text in route.also_answers.items():
        shown = {"example": {"value": text}}
        schema = {"type": "string"} | ({} if media.startswith("text/") else {"format": "binary"})
        answer["content"][media] = {"schema": schema, "examples": shown}
    return answer


def _add(answer: Json, refusal: Refused, reply: Reply[Any]) -> None:
    if names := [*reply.headers, *(["Retry-After"] if "retryAfter" in refusal.facts else [])]:
        answer.setdefault("headers", {}).update(_headers(*names))
    shape = in_reply(type(reply.body))
    content = answer.setdefault("content", {})
    media = content.setdefault(reply.content_type, {"schema": shape, "examples": {}})
    shapes = media["schema"]["anyOf"] if isinstance(media["schema"], dict) else [media["schema"]]
    if shape not in shapes:
        media["schema"] = {"anyOf": [*shapes, shape]}
    examples, example = media["examples"], {"value": to_jsonable_python(reply.body)}
    if example not in examples.values():
        alike = sum(name.partition(".")[0] == refusal.code for name in examples)
        examples[f"{refusal.code}.{alike + 1}" if alike else refusal.code] = example
    if reply.content_type != JSON:  # Only a problem shows its code, so only there is it listed.
        line = f"\n- `{refusal.code}`: {meaning(refusal.code).when}"
        answer["description"] += "" if line in answer["description"] else line


def _headers(*names: str) -> Json:
    return {name: {"$ref": f"#/components/headers/{name}"} for name in names}
