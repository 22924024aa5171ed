"""Nothing that a release offered to programs is lost."""

import json

import pytest

import parity
from parity.model.findings import RULES
from tests.support import interface
from tests.support.workspace import PARITY, REPOSITORY, Workspace


@pytest.fixture(params=sorted((REPOSITORY / "tests/formats").glob("interface-*.json")), ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text())


def lost(old, new):
    missing = {name: sorted(set(items) - set(new.get(name, ()))) for name, items in old.items()}
    return {name: items for name, items in missing.items() if items or name not in new}


def test_every_command_keeps_its_flags(released, project):
    assert lost(released["flags"], interface.flags(lambda *command: project.run(*command, "--help").out)) == {}


def test_every_report_keeps_its_keys_and_their_types(released, tmp_path):
    project = Workspace(interface.rich_project(tmp_path / "project"))
    keys = interface.json_keys(lambda *arguments: project.run(*arguments, status=None).out, project.root)
    assert lost(released["json"], keys) == {}


def test_every_mcp_tool_keeps_its_arguments_and_keys_and_requires_no_more(released, tmp_path):
    tools = interface.mcp_tools(PARITY, interface.rich_project(tmp_path / "project"))
    for name, old in released["mcp"].items():
        assert lost(old, tools[name]) == {}
        assert tools[name]["required"] == old["required"]


def test_rule_ids_the_actions_inputs_and_the_version_remain(released):
    assert set(released["rules"]) <= set(RULES)
    assert set(released["action"]) <= set(interface.action_inputs(REPOSITORY))
    assert parity.__version__.count(".") == 2
