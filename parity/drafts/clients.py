"""Sends a request to the user's model: an OpenAI-compatible endpoint, or a command."""

import asyncio
import os
import re
import signal
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from subprocess import PIPE
from typing import TYPE_CHECKING, NamedTuple, Protocol
from urllib.parse import urlsplit

from parity.errors import ParityError
from parity.escaping import one_line
from parity.model.peers import MODEL_PREFIX

if TYPE_CHECKING:
    import openai

_HOSTED = "https://api.openai.com/v1"
_DETAIL_CHARACTERS = 200
_CONNECT_SECONDS = 10


class NoAnswer(Exception):
    """One request got no usable answer. The others may still get one."""

    def __init__(self, why: str, tokens: int = 0) -> None:
        super().__init__(why)
        self.tokens = tokens


class Completion(NamedTuple):
    """`tokens` counts the request's and the answer's, and is 0 if the model does not say."""

    text: str
    tokens: int = 0


class Client(Protocol):
    """`by` is the reviewer's name in readings, `destination` is safe to print, and `identity` keys the answers."""

    by: str
    destination: str
    identity: str

    async def complete(self, request: str) -> Completion:
        """Raises `NoAnswer`, or `ParityError` if no other request can succeed either."""

    async def close(self) -> None: ...


@dataclass(frozen=True)
class ModelOptions:
    """Only flags and the environment choose a model. If a project's file could, a pull request could get the key."""

    name: str
    command: str
    max_calls: int
    seconds: float

    def client(self) -> Client | None:
        if self.name and self.command:
            raise ParityError("--model and --model-command both choose a model", hint="give one of them")
        if self.command.strip():
            return CommandClient(self.command)
        name = (self.name or os.environ.get("PARITY_MODEL", "")).strip()
        return EndpointClient(name) if name else None


class EndpointClient:
    """The `openai` library retries twice after a lost connection, a 408, 409, 429 or 5xx, and obeys Retry-After."""

    def __init__(self, name: str) -> None:
        self._name, self._key = name, _key()
        self._url = os.environ.get("OPENAI_BASE_URL", "").strip() or _HOSTED
        self._api: openai.AsyncOpenAI | None = None
        if not _is_address(self._url):
            raise ParityError("OPENAI_BASE_URL is not a web address", hint="set it like http://localhost:8080/v1")
        address = urlsplit(self._url)
        self.by = MODEL_PREFIX + name
        self.destination = f"{name} at {address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"
        self.identity = self.destination

    async def complete(self, request: str) -> Completion:
        import openai

        try:
            reply = await self._connected().chat.completions.create(
                model=self._name, messages=[{"role": "user", "content": request}]
            )
            choice, tokens = reply.choices[0], int(reply.usage.total_tokens or 0) if reply.usage else 0
            text, refusal = choice.message.content or "", choice.message.refusal
        except openai.APIStatusError as error:
            raise self._explained(error) from None
        except openai.APIConnectionError:
            hint = "check OPENAI_BASE_URL, and that the server is running"
            raise ParityError(f"cannot reach {self.destination}", hint=hint) from None
        # The library does not validate a reply, so a proxy's web page arrives here as a string.
        except (openai.OpenAIError, ValueError, AttributeError, LookupError, TypeError):
            raise NoAnswer("the reply is not a chat completion; OPENAI_BASE_URL usually ends in /v1") from None
        if refusal or choice.finish_reason == "content_filter":
            raise NoAnswer("the model refused to answer", tokens)
        if choice.finish_reason == "length":
            raise NoAnswer("the answer was cut off at the model's length limit", tokens)
        return Completion(_without_key(str(text)), tokens)

    def _connected(self) -> "openai.AsyncOpenAI":
        import openai

        if not self._key and self._url == _HOSTED:
            raise ParityError("OPENAI_API_KEY is not set", hint="set it, or set OPENAI_BASE_URL to your own server")
        if not (self._key.isascii() and self._key.isprintable()):
            raise ParityError("OPENAI_API_KEY has a character that no key has", hint="copy the key again")
        # The library's own limit of ten minutes would ask a slow model again, whatever --model-seconds says.
        timeout = openai.Timeout(None, connect=_CONNECT_SECONDS)
        # A local server needs no key, but the library does.
        self._api = self._api or openai.AsyncOpenAI(base_url=self._url, api_key=self._key or "none", timeout=timeout)
        return self._api

    def _explained(self, error: "openai.APIStatusError") -> Exception:
        status = error.status_code
        if status in (401, 403):
            # Without the server's words, which often repeat a part of the key.
            return ParityError(f"{self.destination} refused the key (HTTP {status})", hint="check OPENAI_API_KEY")
        if status == 404:
            return ParityError(f"there is no {self.destination}", hint="check the model's name and OPENAI_BASE_URL")
        if status == 429:
            message = f"{self.destination} is still over its rate limit or quota after retries (HTTP 429)"
            return ParityError(message, hint="run the command again later; it goes on where it stopped")
        detail = error.body.get("message") if isinstance(error.body, dict) else ""
        return NoAnswer(_with_detail(f"the endpoint answered HTTP {status}", str(detail or "")))

    async def close(self) -> None:
        if self._api:
            await self._api.close()
        self._api = None


class CommandClient:
    """Runs a shell command with the request on stdin. Its arguments may hold a secret, so only its name is kept."""

    def __init__(self, command: str) -> None:
        self._command = self.identity = command
        program = re.sub(r"""^(?:\s*\w+=(?:"[^"]*"|'[^']*'|\S)*)*""", "", command).split()
        name = PurePath(program[0].strip("\"'")).name if program else "command"
        self.by, self.destination = MODEL_PREFIX + name, f"the command {name}"

    async def complete(self, request: str) -> Completion:
        process = await asyncio.create_subprocess_shell(
            self._command, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
        )
        try:
            answer, errors = await process.communicate(request.encode())
        except asyncio.CancelledError:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
            await process.wait()
            raise
        if process.returncode in (126, 127):
            raise ParityError(f"{self.destination} cannot be run", hint="check --model-command")
        if process.returncode:
            last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
            raise NoAnswer(_with_detail(f"{self.destination} ended with status {process.returncode}", last_line))
        return Completion(_without_key(answer.decode(errors="replace")))

    async def close(self) -> None:
        pass


def _is_address(url: str) -> bool:
    with suppress(ValueError):
        address = urlsplit(url)
        # Asking for the port raises the error if it is not a number in range.
        is_web = address.scheme in ("http", "https") and address.hostname and address.port != 0
        return bool(is_web and re.fullmatch(r"[!-~]+", url))
    return False


def _key() -> str:
    return os.environ.get("OPENAI_API_KEY", "").strip()


def _without_key(text: str) -> str:
    """A command gets the key too, in its environment. A short key is a placeholder, and may be an ordinary word."""
    return text.replace(_key(), "[key]") if len(_key()) >= 8 else text


def _with_detail(message: str, detail: str) -> str:
    return f"{message}: {one_line(_without_key(detail))[:_DETAIL_CHARACTERS]}" if detail.strip() else message
