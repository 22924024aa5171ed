"""Nothing that a release offered to programs is lost. Names, keys and statuses are held, and no wording."""

import json

import pytest

import parity
from parity.mcp_server import server
from parity.model.findings import RULES
from tests.support import interface
from tests.support.workspace import REPOSITORY, Workspace

RELEASES = {
    path.stem.removeprefix("interface-"): json.loads(path.read_text())
    for path in sorted(interface.FORMATS.glob("interface-*.json"))
}
each_release = pytest.mark.parametrize("version", RELEASES)


def lost(old, new):
    missing = {name: sorted(set(items) - set(new.get(name, ()))) for name, items in old.items()}
    return {name: items for name, items in missing.items() if items or name not in new}


def runner(project):
    def run(*arguments):
        ran = project.run(*arguments, status=None)
        return ran.status, ran.out

    return run


def test_every_command_keeps_its_flags(tmp_path):
    flags = interface.flags(lambda *command: Workspace(tmp_path).run(*command, "--help").out)
    for released in RELEASES.values():
        assert lost(released["flags"], flags) == {}


@pytest.mark.slow
@each_release
def test_every_command_keeps_its_exit_status_and_its_json_keys_with_their_types(version, tmp_path):
    script, released = interface.SCRIPTS[version], RELEASES[version]
    now = interface.run_commands(script, runner(script.copy_project(tmp_path / "project").commit()))
    assert now["statuses"] == released["statuses"]
    assert lost(released["json"], now["json"]) == {}


def test_every_schema_keeps_its_keys_types_and_values(tmp_path):
    schemas = interface.schemas(
        runner(Workspace(tmp_path)), {name for old in RELEASES.values() for name in old["schemas"]}
    )
    for released in RELEASES.values():
        assert lost(released["schemas"], schemas) == {}


@pytest.mark.slow
@each_release
def test_every_mcp_tool_keeps_its_arguments_and_keys_and_requires_no_more(version, tmp_path):
    script = interface.SCRIPTS[version]
    tools = interface.mcp_tools(script, server(script.copy_project(tmp_path / "project").root))
    for name, old in RELEASES[version]["mcp"].items():
        assert lost(old, tools[name]) == {}
        assert tools[name]["required"] == old["required"]


@each_release
def test_rule_ids_the_actions_inputs_the_hook_and_the_version_remain(version):
    released = RELEASES[version]
    assert set(released["rules"]) <= set(RULES)
    assert set(released["action"]) <= set(interface.action_inputs(REPOSITORY))
    assert set(released["hooks"]) <= set(interface.hook_ids(REPOSITORY))
    assert parity.__version__.count(".") == 2
