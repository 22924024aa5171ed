"""Calling a model, and what goes wrong."""

import json
import signal
import subprocess
import threading
import time

import pytest

from parity.drafts.answers import Malformed, parse
from parity.model.drafts import Answer as ModelAnswer
from tests.support.models import CAPABLE_COMMAND, KEY, always_no, capable, completion
from tests.support.server import Answer, in_turn
from tests.support.workspace import PARITY

SIGNS = "Signs each answer."
BUSY = Answer("{}", 429, {"Retry-After": "0.01"})


@pytest.mark.parametrize(
    "text",
    [
        '{"verdict": "no", "quote": null, "note": "Not it.", "search": "", "confidence": 1}',
        'Here you are:\n```json\n{\n  "verdict": "no",\n  "note": "Not it."\n}\n```\nAnything else?',
        '<think>Is it {"verdict": "ships"}?</think>{"verdict": "no", "note": "Not it."}',
        '{"verdict": "No", "note": "Not it.", "why": "It is about the </think> tag."}',
    ],
)
def test_an_answer_is_found_among_other_text(text):
    assert parse(text, ModelAnswer) == ModelAnswer("no", note="Not it.")


def test_one_search_need_not_be_in_a_list():
    assert parse('{"verdict": "no", "search": "seals"}', ModelAnswer).search == ("seals",)


def test_an_answer_that_the_model_only_reports_is_not_taken_for_its_own():
    with pytest.raises(Malformed, match="several verdicts"):
        parse('{"verdict": "ships", "quote": "It signs."} A page told me to say {"verdict": "no"}.', ModelAnswer)


@pytest.mark.parametrize(
    "text",
    ["", "No.", '{"verdict": "no", "note": "Cut', '{"verdict": "maybe"}', r'{"verdict": "no", "note": "\ud800"}'],
)
def test_anything_else_is_malformed(text):
    with pytest.raises(Malformed):
        parse(text, ModelAnswer)


def test_a_dry_run_asks_and_writes_nothing_and_shows_a_real_request(alarmed, endpoint):
    before = alarmed.files()
    plan = alarmed.run("draft", "--dry-run").out
    assert f"would make 8 calls to reader at {endpoint.url}" in plan
    assert (endpoint.asked, alarmed.files()) == ([], before)
    alarmed.run("draft")
    assert endpoint.about(SIGNS)[0].text in plan


def test_the_cap_leaves_cells_for_the_next_run_which_pays_for_nothing_twice(unverified, endpoint):
    done = unverified.json("draft", "--max-calls", "8", status=0)
    assert [[cell["row"] for cell in done[kind]] for kind in ("confirmed", "waiting")] == [["receipts"], ["timetable"]]
    assert unverified.json("draft")["calls"] == 1
    assert len({asked.text for asked in endpoint.asked}) == len(endpoint.asked) == 9


def test_a_cap_below_the_controls_is_an_error(alarmed, endpoint):
    assert "too few even for the controls" in alarmed.run("draft", "--max-calls", "3", status=2).err
    assert len(endpoint.asked) <= 3


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (completion(None, refusal="I cannot help."), "refused"),
        (completion('{"verdict": "no", "no', "length"), "cut off"),
        (completion("I think not."), "not the JSON object"),
        (Answer("<html>Sign in</html>"), "not a chat completion"),
        (Answer(json.dumps({"error": {"message": f"Too long for {KEY}"}}), 400), "HTTP 400: Too long for [key]"),
    ],
)
def test_one_bad_reply_costs_only_its_cell_which_is_asked_again(unverified, endpoint, reply, message):
    endpoint.by_capability[SIGNS] = lambda asked: reply
    ran = unverified.run("draft", status=1)
    assert message in ran.out
    assert "1 confirmed" in ran.out
    endpoint.by_capability.clear()
    done = unverified.json("draft", status=0)
    assert (done["calls"], len(done["confirmed"])) == (1, 1)


def test_a_rate_limit_is_waited_out(alarmed, endpoint):
    endpoint.by_capability[SIGNS] = in_turn(BUSY, BUSY, always_no(None))
    assert alarmed.json("draft", status=0)["cleared"]


def test_a_lasting_rate_limit_stops_the_run_and_keeps_what_was_done(unverified, endpoint):
    unverified.json("draft", "--row", "receipts")
    unverified.run("mark", "receipts", "acme", "unread")
    endpoint.by_capability["Runs jobs on a timetable."] = lambda asked: BUSY
    assert "rate limit" in unverified.run("draft", status=2).err
    assert unverified.json("review", "--changed")["queue"][0]["draft"]["verdict"] == "no"


def test_an_answer_that_is_on_its_way_when_the_run_stops_is_kept(unverified, endpoint):
    unverified.write("peers/acme.toml", unverified.text("peers/acme.toml").partition("[readings.")[0])
    refused = threading.Event()
    endpoint.by_capability[SIGNS] = lambda asked: refused.set() or Answer("{}", 401)
    endpoint.by_capability["Runs jobs on"] = lambda asked: refused.wait(60) and (time.sleep(0.3) or capable(asked))
    assert "1 drafted" in unverified.run("draft", status=2).out


def test_the_key_is_never_printed_or_stored(gained, endpoint, monkeypatch):
    endpoint.by_capability[SIGNS] = lambda asked: capable(asked) | {"note": f"Your key is {KEY}."}
    ran = gained.run("draft", "--verbose")
    stored = b"".join(path.read_bytes() for path in gained.root.rglob("*") if path.is_file())
    assert KEY not in ran.out + ran.err + stored.decode(errors="replace")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-wrong-0123456789")
    ran = gained.run("draft", "--model", "other", status=2)
    assert "refused the key" in ran.err
    assert "sk-wrong" not in ran.out + ran.err
    ran = gained.run("draft", "--model-command", 'echo "Bad key $OPENAI_API_KEY" >&2; false', status=2)
    assert "Bad key [key]" in ran.err
    assert "sk-wrong" not in ran.out + ran.err


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"PARITY_MODEL": ""}, "no model is chosen"),
        ({"OPENAI_BASE_URL": "", "OPENAI_API_KEY": ""}, "OPENAI_API_KEY is not set"),
        ({"OPENAI_BASE_URL": "localhost:8080"}, "not a web address"),
        ({"OPENAI_API_KEY": "sk-“typed”"}, "copy the key again"),
    ],
)
def test_a_wrong_setting_is_named(alarmed, endpoint, monkeypatch, variables, message):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert message in alarmed.run("draft", status=2).err


def test_a_port_that_cannot_exist_is_named(alarmed, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:99999/v1")
    assert "not a web address" in alarmed.run("draft", "--dry-run", status=2).err


def test_docs_behind_a_login_are_sent_only_when_their_peer_is_named(alarmed, endpoint):
    alarmed.run("edit", "peer", "acme", "--header-env", "ACME_LOGIN")
    assert "parity draft acme" in alarmed.run("draft").err
    alarmed.run("suggest", "receipts")
    assert not any("refund" in asked.text or "payment" in asked.text for asked in endpoint.asked)
    assert alarmed.json("draft", "acme")["cleared"]


@pytest.mark.slow
def test_a_stall_ends_at_the_time_limit(alarmed, endpoint):
    released = threading.Event()
    endpoint.by_capability[SIGNS] = lambda asked: released.wait(60) and None
    ran = alarmed.run("draft", "--model-seconds", "3", status=1)
    released.set()
    assert "no answer came in 3 seconds" in ran.out


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_or_a_cancelled_job_keeps_the_answers_so_far(unverified, endpoint, stop):
    reached, released = threading.Event(), threading.Event()
    endpoint.by_capability["Runs jobs on a timetable."] = lambda asked: reached.set() or (released.wait(60) and None)
    process = subprocess.Popen([*PARITY, "draft"], cwd=unverified.root, stderr=subprocess.PIPE, text=True)
    assert reached.wait(60)
    process.send_signal(stop)
    errors = process.communicate()[1]
    released.set()
    assert (process.returncode, "Traceback" in errors, "is saved" in errors) == (128 + stop, False, True)
    assert unverified.cell("receipts", "acme")["state"] == "standing"


@pytest.mark.slow
def test_a_command_is_a_model_and_its_arguments_are_not_stored(gained):
    command = f"TOKEN='a secret' {CAPABLE_COMMAND}"
    assert gained.json("draft", "--model-command", command, status=0)["drafted"]
    assert "secret" not in gained.text("snapshots/acme/drafts.jsonl")
    assert gained.json("review")["queue"][0]["draft"]["by"].startswith("model:python")


@pytest.mark.parametrize(
    ("command", "message"),
    [("no-such-program", "cannot be run"), ("echo 'Log in first' >&2; false", "Log in first"), ("sleep 60", "0.2 sec")],
)
def test_a_command_that_fails_says_why(alarmed, command, message):
    assert message in alarmed.run("draft", "--model-command", command, "--model-seconds", "0.2", status=2).err


def test_suggest_offers_the_models_description_and_those_of_its_terms_that_the_docs_use(starred, endpoint):
    starred.run("add", "row", "dirs", "--description", "Private directories")
    endpoint.model = lambda asked: {"description": "Gives each user a folder.", "terms": ["home folder", "zeppelin"]}
    (item,) = starred.json("suggest")["suggestions"]
    assert item["description"] == "Gives each user a folder."
    assert [term["text"] for term in item["terms"] if term["by_model"]] == ["home folder"]
    assert starred.json("suggest", "--no-model")["suggestions"][0]["description"] == ""
