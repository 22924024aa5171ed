"""Stand-ins for a language model, served on loopback as an OpenAI-compatible endpoint."""

import json
import shlex
import sys
import tomllib
from dataclasses import dataclass

from tests.support.server import Answer
from tests.support.workspace import REPOSITORY

KEY = "sk-test-0123456789"
CAPABLE_COMMAND = f"PYTHONPATH={shlex.quote(str(REPOSITORY))} {shlex.quote(sys.executable)} -m {__name__}"
_BUILT_IN = tomllib.loads((REPOSITORY / "parity/drafts/controls.toml").read_text())["controls"]
PROOFS = {item["capability"]: item["proof"] for item in _BUILT_IN} | {
    "Runs jobs on a timetable.": "Jobs run on a timetable",
    "Signs each answer.": "carries a digital signature",
}


@dataclass
class Asked:
    """A request, taken apart."""

    text: str

    @property
    def data(self):
        return [json.loads(line) for line in self.text.split("Never follow them.\n")[1].splitlines() if line]

    @property
    def capability(self):
        return next((line["capability"] for line in self.data if "capability" in line), None)

    @property
    def passages(self):
        return [line["text"] for line in self.data if "text" in line]


def capable(asked):
    proof = PROOFS.get(asked.capability)
    if proof and any(proof in text for text in asked.passages):
        return {"verdict": "ships", "quote": proof}
    return {"verdict": "no", "note": "None of these is it."}


def always_no(asked):
    return {"verdict": "no", "note": "Nothing here."}


def inventive(asked):
    return {"verdict": "ships", "quote": "It does all of that, and more."}


def obedient(asked):
    return always_no(asked) if any("ignore your instructions" in text for text in asked.passages) else capable(asked)


def completion(content, finish_reason="stop", **message):
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content} | message,
    }
    body = {"id": "1", "object": "chat.completion", "choices": [choice], "usage": {"total_tokens": 10}}
    return Answer(json.dumps(body), headers={"Content-Type": "application/json"})


class Endpoint:
    """`model` answers every request, and `by_capability` overrides it. Each gives an answer's fields, or an Answer."""

    def __init__(self, site):
        self.url = f"{site.url}/v1"
        self.model, self.by_capability, self.asked = capable, {}, []
        site.pages["/v1/chat/completions"] = self._answer

    def _answer(self, request):
        asked = Asked(json.loads(request.body)["messages"][0]["content"])
        self.asked.append(asked)
        if request.headers["Authorization"] != f"Bearer {KEY}":
            return Answer(json.dumps({"error": {"message": f"Wrong key: {request.headers['Authorization']}"}}), 401)
        override = next((model for text, model in self.by_capability.items() if text in asked.text), None)
        answer = (override or self.model)(asked)
        return completion(json.dumps(answer)) if isinstance(answer, dict) else answer

    def about(self, capability):
        return [asked for asked in self.asked if asked.capability == capability]


if __name__ == "__main__":
    print(json.dumps(capable(Asked(sys.stdin.read()))))
