"""Mail on a local server: one `.eml` file for each, which any mail program opens."""

import secrets
from email.message import EmailMessage
from email.policy import SMTPUTF8
from email.utils import formatdate
from pathlib import Path

from parlour.clock import SECOND, Clock


class Outbox:
    usual_time = 50

    def __init__(self, folder: Path, clock: Clock) -> None:
        self._folder = folder
        self._clock = clock

    def send(self, sender: str, to: str, subject: str, text: str) -> None:
        now = self._clock.now()
        mail = EmailMessage(SMTPUTF8)
        mail["From"], mail["To"], mail["Subject"] = sender, to, subject
        mail["Date"] = formatdate(now / SECOND, usegmt=True)
        mail.set_content(text, cte="8bit")  # So that no link is folded.
        self._folder.mkdir(mode=0o700, exist_ok=True)
        (self._folder / f"{now}-{secrets.token_hex(4)}.eml").write_bytes(bytes(mail))
