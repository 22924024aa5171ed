"""The public interface of an installed parity, as data. It asks only the program, so it works on any release.

python -m tests.support.interface PATH/TO/parity CLONE_OF_THAT_RELEASE > tests/formats/interface-VERSION.json
"""

import asyncio
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from mcp import Client, StdioServerParameters

from tests.support.workspace import REPOSITORY

SITES = REPOSITORY / "tests/formats/sites"
# In this order, in a copy of the rich project. Between them they fill every list in every report.
SCRIPT = (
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
    f"read moss --from {SITES}/first",
    "read moss --from nowhere",
    "add peer other https://other.example/llms.txt",
    "add row other --description Other.",
    "add topic other --page *.md",
    "gaps",
    "import table.csv",
    "compare runs.csv",
    "prune --dry-run",
    "init",
)
MCP_CALLS = {
    "queue": {},
    "search": {"peer": "moss", "row": "receipts"},
    "show": {"peer": "moss", "url": "jobs.md"},
    "mark": {"row": "receipts", "peer": "moss", "verdict": "no"},
    "check": {},
}
# Objects whose keys are ids, and not part of the interface.
_BY_ID = ("cells", "verdicts", "errors", "repaired", "uncovered", "peers")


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


def flags(help_of, command=()):
    """Each command's flags, from its help."""
    text = help_of(*command)
    options, _, commands = text.partition("\nOptions:")[2].partition("\nCommands:")
    spellings = (re.split(r"\s{2,}", line.strip())[0] for line in options.splitlines() if re.match(r"  -", line))
    found = {" ".join(["parity", *command]): sorted(re.findall(r"(?<![\w\[|])--?[a-z][\w-]*", " ".join(spellings)))}
    for name in re.findall(r"^  (\w+)", commands, re.M):
        found |= flags(help_of, (*command, name))
    return found


def json_keys(run, root):
    (root / "table.csv").write_text("feature,Keeper,moss\nreceipts,yes,no\nSync,yes,no\n")
    (root / "runs.csv").write_text("task,arm,outcome,seconds,cost\n1,a,pass,1,1\n1,b,fail,2,1\n2,a,error,,\n")
    keys = {}
    for line in SCRIPT:
        name = " ".join(line.split()[: 2 if line.startswith("add") else 1])
        keys[name] = sorted({*keys.get(name, ()), *key_paths(json.loads(run(*line.split(), "--json")))})
    return keys


def mcp_tools(program, root):
    async def session():
        async with Client(StdioServerParameters(command=program[0], args=[*program[1:], "mcp"], cwd=root)) as client:
            tools = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
            answers = {name: await client.call_tool(name, arguments) for name, arguments in MCP_CALLS.items()}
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


def rich_project(folder):
    return Path(shutil.copytree(REPOSITORY / "tests/formats/1-rich", folder))


def _record(program, clone, scratch):
    root = rich_project(scratch / "commands")

    def run(*arguments):
        return subprocess.run([program, *arguments], cwd=root, capture_output=True, text=True, input="").stdout

    return {
        "flags": flags(lambda *command: run(*command, "--help")),
        "json": json_keys(run, root),
        "mcp": mcp_tools([program], rich_project(scratch / "mcp")),
        "rules": rule_ids(clone),
        "action": action_inputs(clone),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(_record(sys.argv[1], Path(sys.argv[2]), Path(folder)), indent=1))
