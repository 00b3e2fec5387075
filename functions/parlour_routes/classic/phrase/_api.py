"""The phrase API's errors. Its clients show them to players, so the game's own are in Italian."""

from typing import Any, Literal

from pydantic import Field, ModelWrapValidatorHandler, model_validator

from parlour.errors import Fault, Invalid, Refused
from parlour.http import Api, Reply
from parlour.model import Model, checked
from parlour_routes.classic._inputs import Lenient
from parlour_routes.classic._wording import PlainError, Words, words_for

NO_COINS = "Monete insufficienti"
_LONGEST_ECHO = 200
_WORDS = {
    "unauthenticated": Words(401, "Non autenticato"),
    "bad_credentials": Words(401, "Username o password errati"),
    "match_open": Words(409, "Partita già in corso"),
    "not_found": Words(400, "Partita non trovata"),
    "match_over": Words(400, "Partita terminata"),
    "letter_tried": Words(400, "Lettera già tentata"),
    "vowel_used": Words(400, "Vocale già tentata"),
    "not_enough_coins": Words(400, NO_COINS),
}

Location = Literal["body", "params"]


class PhraseFault(Model):
    type: Literal["field"] = "field"
    value: str = Field(examples=["1"], description="What was sent, up to 200 characters.")
    msg: str
    path: str
    location: Location


class PhrasePasswordFault(Model):
    type: Literal["field"] = "field"
    msg: str
    path: Literal["password"] = "password"
    location: Literal["body"] = "body"


class PhraseFaults(Model):
    errors: list[PhraseFault | PhrasePasswordFault]


class BadFields(Invalid):
    """Bad input together with what was sent, which this API quotes back."""

    def __init__(self, sent: dict[str, Any], location: Location, *faults: Fault) -> None:
        super().__init__(faults[0].path, faults[0].message, *faults[1:])
        self.sent = sent
        self.location = location


class PhraseBody(Lenient):
    @model_validator(mode="wrap")
    @classmethod
    def _keep_what_was_sent(cls, data: Any, validate: ModelWrapValidatorHandler[Any]) -> Any:
        try:
            # A field that is missing gets the same words as one that is empty.
            return checked(validate, dict.fromkeys(cls.model_fields, "") | data)
        except Invalid as error:
            raise BadFields(data, "body", *error.faults) from None


def timed_out(refusal: Refused) -> bool:
    return refusal.code == "match_over" and refusal.facts.get("reason") == "timeout"


def _fault(error: Invalid, fault: Fault) -> PhraseFault | PhrasePasswordFault:
    if fault.path == "password":
        return PhrasePasswordFault(msg=fault.message)
    if not isinstance(error, BadFields):
        return PhraseFault(value="", msg=fault.message, path=fault.path, location="body")
    sent = error.sent.get(fault.path)
    text = str(sent) if type(sent) in (str, int) else ""
    value = text[:_LONGEST_ECHO].encode(errors="replace").decode()
    return PhraseFault(value=value, msg=fault.message, path=fault.path, location=error.location)


def _render(refusal: Refused) -> Reply[PlainError | PhraseFaults]:
    if refusal.code == "invalid_input":
        error = refusal if isinstance(refusal, Invalid) else Invalid("", refusal.detail)
        return Reply(PhraseFaults(errors=[_fault(error, fault) for fault in error.faults]), 422)
    status, text = words_for(refusal, _WORDS)
    return Reply(PlainError(error="Tempo scaduto" if timed_out(refusal) else text), status)


PHRASE = Api("phrase", "The classic guess-the-phrase API.", _render)
