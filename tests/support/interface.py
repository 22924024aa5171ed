"""The public interface of an installed parity, as data. It asks only the program, so it works on any release.

python -m tests.support.interface PATH/TO/parity CLONE_OF_THAT_RELEASE VERSION > tests/formats/interface-VERSION.json
"""

import asyncio
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml
from mcp import Client, StdioServerParameters

from tests.support.models import CAPABLE_COMMAND
from tests.support.workspace import REPOSITORY, Workspace

FORMATS = REPOSITORY / "tests/formats"
SITES = FORMATS / "sites"
_INPUTS = {
    "table.csv": "feature,Keeper,moss\nreceipts,yes,no\nSync,yes,no\n",
    "runs.csv": "task,arm,outcome,seconds,cost\n1,a,pass,1,1\n1,b,fail,2,1\n2,a,error,,\n",
    "marks.jsonl": '{"row": "encryption", "peer": "fern", "verdict": "ships", "quote": ["Every vault is"], '
    '"page": "vaults.html", "note": "Both kinds.", "qualifier": "beta", "value": "vault", "by": "model:fixture"}\n',
    "other.md": "| Feature | Keeper | [Moss](https://moss.example/) | Reed |\n| --- | --- | --- | --- |\n"
    "| Timetable | ✅ | ✅ | ✅ |\n| Old backups | ✅ | 🟡 | ❌ |\n| Price | 1 | 2 | 3 |\n",
    "report.xml": '<testsuite><testcase classname="keeper" name="test_old_backups"/></testsuite>',
}


@dataclass(frozen=True)
class Script:
    """What a program written for one release does. Each list runs in order, in its own copy of the stored project."""

    project: str
    commands: tuple[str, ...]
    tool_calls: dict[str, dict]

    def copy_project(self, folder):
        project = Workspace(shutil.copytree(FORMATS / self.project, folder))
        for name, text in _INPUTS.items():
            if not (project.root / name).exists():
                project.write(name, text)
        return project


SCRIPTS = {
    "1.0.0": Script(
        "1-rich",
        (
            "check",
            "review",
            "diff lantern",
            "diff moss",
            "gaps",
            "search moss --row receipts",
            "show moss jobs.md",
            "mark receipts moss no",
            "mark receipts moss ships --quote receipt",
            "mark receipts moss ships --quote nothing",
            "mark nothing moss no",
            "review --reworded receipts",
            "build",
            "exclude moss */vaults.md --reason Gone.",
            "read moss --from {sites}/first",
            "read moss --from nowhere",
            "add peer other https://other.example/llms.txt",
            "add row other --description Other.",
            "add topic other --page *.md",
            "gaps",
            "import table.csv",
            "compare runs.csv",
            "prune --dry-run",
            "init",
        ),
        {
            "queue": {},
            "search": {"peer": "moss", "row": "receipts"},
            "show": {"peer": "moss", "url": "jobs.md"},
            "mark": {"row": "receipts", "peer": "moss", "verdict": "no"},
            "check": {},
        },
    ),
    "1.1.0": Script(
        "2-varied",
        (
            "check --strict",
            "review",
            "doubts",
            "diff fern --row deduplication",
            "diff fern",
            "search --row receipts --limit 2",
            "show fern jobs.html",
            "mark receipts fern no --dry-run",
            "mark receipts fern ships --quote 'A receipt is posted for each payment'",
            "mark nothing fern no",
            "mark --batch marks.jsonl",
            "review --confirm --by model:fixture",
            "add peer moss https://moss.example/llms.txt --name Moss",
            "read moss --from {sites}/first",
            "read moss --from nowhere",
            "settle",
            "exclude moss https://forum.example/* --reason Talk.",
            "include moss forum.example --rule blog",
            "adopt other.md --ours Keeper --skip Price",
            "suggest --junit report.xml --accept-terms",
            "mark receipts reed ships --quote 'sends an alert' --by model:fixture",
            "check",
            "sync --links --dry-run",
            "digest",
            "gaps",
            "edit row receipts --title Proofs --add-term proof --claim ships",
            "edit peer reed --version 2.1",
            "rename row receipts proofs",
            "rename peer reed rush",
            "remove table other.md",
            "remove row encryption",
            "remove peer segge",
            "add row other --description Other.",
            "add topic other --page *.md",
            "build",
            "build --accept Dropped.",
            "import table.csv",
            "compare runs.csv --baseline fern",
            "prune --keep 1",
            "init --github",
        ),
        {
            "queue": {},
            "search": {"row": "receipts"},
            "show": {"peer": "fern", "url": "jobs.html"},
            "doubts": {},
            "diff": {"peer": "fern"},
            "gaps": {},
            "check": {},
            "confirm": {},
            "mark": {"row": "receipts", "peer": "fern", "verdict": "no", "note": "Payments.", "by": "fixture"},
            "undo": {},
        },
    ),
    "1.2.0": Script(
        "3-drafted",
        (
            "check",
            "review --changed",
            "digest",
            "adopt --products columns --dry-run",
            "adopt other.md --ours Keeper --skip Price",
            "mark runs-jobs-on-a-timetable acme unread",
            "draft --model-command {model} --dry-run",
            "draft --model-command {model} --max-calls 20",
            "review --accept-drafts",
            "sync --dry-run",
            "mark dark-mode bolt part --tried Tried. --note Grey. --link https://bolt.example --by team",
            "factcheck README.md --ours Keeper --source acme=acme --source bolt=bolt --model-command {model}",
            "factcheck README.md --ours Keeper --source bolt=bolt --no-model",
            "init --pages",
        ),
        {"queue": {}, "check": {"keep_witnesses": True}},
    ),
}
# Objects whose keys are ids or addresses, and not part of the interface.
_BY_ID = ("cells", "verdicts", "errors", "repaired", "uncovered", "peers", "answered")


def key_paths(value, path=""):
    """Every key in some JSON, with the type of its value."""
    if isinstance(value, dict):
        by_id = path.rpartition(".")[2] in _BY_ID
        return {
            found for key, item in value.items() for found in key_paths(item, f"{path}.{'*' if by_id else key}")
        } | {f"{path or '.'}: object"}
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, f"{path}[]")} | {f"{path}: list"}
    if value is None:
        return set()
    return {f"{path}: {'boolean' if isinstance(value, bool) else 'string' if isinstance(value, str) else 'number'}"}


def schema_paths(node, definitions, path=""):
    """Every key that a JSON Schema allows, with its types or values. Titles and definitions' names are left out."""
    if "$ref" in node:
        return schema_paths(definitions[node["$ref"].rpartition("/")[2]], definitions, path)
    children = [(item, path) for item in node.get("anyOf", ())]
    children += [(item, f"{path}.{key}") for key, item in node.get("properties", {}).items()]
    children += [(item, f"{path}[]") for item in (*node.get("prefixItems", ()), node.get("items"))]
    children.append((node.get("additionalProperties"), f"{path}.*"))
    found = {f"{path} = {value}" for value in node.get("enum", ())}
    if "type" in node:
        found.add(f"{path or '.'}: {node['type']}")
    return found.union(*(schema_paths(item, definitions, place) for item, place in children if isinstance(item, dict)))


def schemas(run, names):
    printed = {name: json.loads(run("schema", name)[1]) for name in names}
    return {name: sorted(schema_paths(schema, schema["$defs"])) for name, schema in printed.items()}


def flags(help_of, command=()):
    """Each command's flags, from its help. Commands may be listed under any headings."""
    sections = dict(re.findall(r"^(\S.*):\n((?:  .*\n?)+)", help_of(*command), re.M))
    spellings = " ".join(re.findall(r"^  (-.*?)(?:  |$)", sections.pop("Options"), re.M))
    found = {" ".join(["parity", *command]): sorted(re.findall(r"(?<![\w\[|])--?[a-z][\w-]*", spellings))}
    sections.pop("Arguments", None)
    for name in re.findall(r"^  ([a-z]+)  ", "".join(sections.values()), re.M):
        found |= flags(help_of, (*command, name))
    return found


def run_commands(script, run):
    """The JSON keys of each command, and the exit status of each line. `run` gives a status and the output."""
    keys, statuses = {}, []
    for line in script.commands:
        words = [word.format(sites=SITES, model=CAPABLE_COMMAND) for word in shlex.split(line)]
        status, output = run(*words, "--json")
        name = " ".join(words[: 2 if words[0] in ("add", "edit", "rename", "remove") else 1])
        keys[name] = sorted({*keys.get(name, ()), *key_paths(json.loads(output))})
        statuses.append(f"{status}: {line}")
    return {"json": keys, "statuses": statuses}


def mcp_tools(script, server):
    async def session():
        async with Client(server) as client:
            tools = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
            answers = {name: await client.call_tool(name, arguments) for name, arguments in script.tool_calls.items()}
        return {
            name: {
                "arguments": sorted(schema["properties"]),
                "required": sorted(schema.get("required", ())),
                "keys": sorted(key_paths(answers[name].structured_content)) if name in answers else [],
            }
            for name, schema in tools.items()
        }

    return asyncio.run(session())


def rule_ids(clone):
    return sorted(re.findall(r"^### (.*)", (clone / "docs/findings.md").read_text(), re.M))


def action_inputs(clone):
    return sorted(yaml.safe_load((clone / "action.yml").read_text())["inputs"])


def hook_ids(clone):
    return sorted(hook["id"] for hook in yaml.safe_load((clone / ".pre-commit-hooks.yaml").read_text()))


def _schema_names(clone):
    return re.findall(r"^parity schema (\S+)", (clone / "docs/commands.md").read_text(), re.M)[0].split("|")


def _record(program, clone, script, scratch):
    root = script.copy_project(scratch / "commands").commit().root
    server = StdioServerParameters(command=program, args=["mcp"], cwd=script.copy_project(scratch / "mcp").root)

    def run(*arguments):
        done = subprocess.run([program, *arguments], cwd=root, capture_output=True, text=True, input="")
        return done.returncode, done.stdout

    return {
        "flags": flags(lambda *command: run(*command, "--help")[1]),
        **run_commands(script, run),
        "schemas": schemas(run, _schema_names(clone)),
        "mcp": mcp_tools(script, server),
        "rules": rule_ids(clone),
        "action": action_inputs(clone),
        "hooks": hook_ids(clone),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(_record(sys.argv[1], Path(sys.argv[2]), SCRIPTS[sys.argv[3]], Path(folder)), indent=1))
