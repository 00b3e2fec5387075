"""One connection to `parlour serve`, in bare HTTP so that the client costs next to nothing."""

import asyncio
import json
from time import perf_counter
from typing import Any, Self

from tests.support.server import Server


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._host = "{}:{}".format(*writer.get_extra_info("peername"))
        self._token = ""
        self._began = 0.0
        self.errors = 0
        self.elapsed = 0.0
        """The milliseconds that the last request took."""

    @classmethod
    async def open(cls, server: Server) -> Self:
        return cls(*await asyncio.open_connection("127.0.0.1", int(server.url.rpartition(":")[2])))

    async def begin_session(self, path: str, data: Any) -> None:
        self._token = (await self.send(f"POST {path}", data, 201))["token"]

    async def send(self, route: str, data: Any, status: int = 200) -> Any:
        """Any other status is counted as an error. To get a 401, it leaves the session out."""
        self.write(route, data, signed_in=status != 401)
        return await self.read(status)

    def write(self, route: str, data: Any, *, signed_in: bool = True, key: str = "") -> None:
        body = "" if data is None else json.dumps(data)
        head = f"Host: {self._host}\r\nContent-Type: application/json\r\n"
        head += f"Authorization: Bearer {self._token}\r\n" if signed_in else ""
        head += f"Idempotency-Key: {key}\r\n" if key else ""
        request = f"{route} HTTP/1.1\r\n{head}Content-Length: {len(body)}\r\n\r\n{body}"
        self._began = perf_counter()
        self._writer.write(request.encode())

    async def read(self, status: int = 200) -> Any:
        headers = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        reply = await self._reader.readexactly(int(headers.split(b"content-length:")[1].split()[0]))
        self.elapsed = 1000 * (perf_counter() - self._began)
        self.errors += int(headers.split()[1]) != status
        return json.loads(reply)
