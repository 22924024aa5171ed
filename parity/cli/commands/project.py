"""Commands that set a project up and keep it tidy."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from parity.cli import output
from parity.cli.options import Id, Json, end, root
from parity.errors import ParityError

if TYPE_CHECKING:
    from parity.actions.project.add import AddResult


def demo(folder: Annotated[Path, Argument(metavar="[DIR]")] = Path("parity-demo"), json: Json = False) -> None:
    """Build a whole worked project, offline."""
    from parity.cli.text import matrix as matrix_text
    from parity.demo import NEXT_STEPS, run_demo

    checked = run_demo(folder, lambda step: output.tell("demo", [step]))
    if json:
        output.as_json(checked.report())
    else:
        output.say(matrix_text.checked(checked))
        output.say(["", f"The site is {folder / 'site' / 'index.html'}. To go on:", f"  cd {folder}", *NEXT_STEPS])
    end(fine=checked.passed)


def init(
    name: Annotated[str, Option(help="Your product's name. Default: the one in pyproject.toml, or the folder's.")] = "",
    folder: Annotated[str, Option(metavar="DIR", help="Keep parity's files in this folder.")] = "",
    github: Annotated[bool, Option("--github", help="Also write two GitHub workflows.")] = False,
    json: Json = False,
) -> None:
    """Start a project in this folder."""
    from parity.actions.project.init import init

    started = init(Path.cwd(), name, github=github, folder=folder)
    lines = [f"wrote {file}" for file in started.written] or ["nothing to write: it is all there"]
    output.report(started, lambda _: [*lines, "next: parity adopt README.md, or parity add peer ID SOURCE"], json)
    output.tell("note", started.notes)


def _added(kind: str, added: "AddResult", json: bool) -> None:
    output.report(added, lambda _: [f"added the {kind} {added.id} to {added.file}", f"next: {added.next}"], json)
    output.tell("warning", added.warnings)


def add_peer(
    peer: Id,
    sources: Annotated[
        list[str], Argument(metavar="SOURCE...", help="An llms.txt, docs home page, sitemap, git address or folder.")
    ],
    name: Annotated[str, Option(help="The name to show.")] = "",
    host: Annotated[list[str] | None, Option(help="Another host that is the peer's own. Repeatable.")] = None,
    include: Annotated[
        list[str] | None, Option(metavar="GLOB", help="More files of a git or folder source. Repeatable.")
    ] = None,
    ref: Annotated[str, Option(help="The branch, tag or commit of a git source.")] = "",
    path: Annotated[
        list[str] | None, Option(help="Read only this folder or file of a git or folder source. Repeatable.")
    ] = None,
    version: Annotated[str, Option(help="The version of the peer that its docs describe.")] = "",
    header_env: Annotated[
        str, Option(metavar="VARIABLE", help="The environment variable with a header for private docs.")
    ] = "",
    commit_text: Annotated[bool | None, Option(help="Whether the peer's text may be committed and published.")] = None,
    json: Json = False,
) -> None:
    """Add a peer, and say where its docs are."""
    from parity.actions.project.add import add_peer

    added = add_peer(
        root(),
        peer,
        sources,
        name=name,
        hosts=host,
        include=include,
        ref=ref,
        paths=path,
        version=version,
        header_env=header_env,
        commit_text=commit_text,
    )
    _added("peer", added, json)


def add_row(
    row: Id,
    description: Annotated[str, Option(help="One sentence that a reviewer can answer yes or no to.")],
    term: Annotated[list[str] | None, Option(help="A word or phrase that a peer might use for it. Repeatable.")] = None,
    witness: Annotated[
        list[str] | None, Option(metavar="TEST", help="A pytest node id, or classname::name. Repeatable.")
    ] = None,
    command: Annotated[str, Option(help="A shell command that must pass.")] = "",
    control: Annotated[str, Option(help="A shell command that must fail.")] = "",
    title: Annotated[str, Option(help="What a table calls it. Default: its id.")] = "",
    category: Annotated[str, Option(help="The heading that the site shows it under.")] = "",
    json: Json = False,
) -> None:
    """Add a capability."""
    from parity.actions.project.add import add_row

    proof = {"witness": witness or [], "command": command, "control": control}
    _added(
        "row",
        add_row(root(), row, description=description, terms=term or [], title=title, category=category, **proof),
        json,
    )


def add_topic(
    topic: Id,
    globs: Annotated[list[str] | None, Argument(metavar="[GLOB]...", help="The same as --page.")] = None,
    page: Annotated[list[str] | None, Option(metavar="GLOB", help="Its pages, at any peer. Repeatable.")] = None,
    row: Annotated[str, Option(help="The row that covers it.")] = "",
    left_out: Annotated[str, Option(metavar="REASON", help="Why it gets no row.")] = "",
    json: Json = False,
) -> None:
    """Account for a subject in the peers' docs. With neither --row nor --left-out, it is owed a row."""
    from parity.actions.project.add import add_topic

    _added("topic", add_topic(root(), topic, [*(globs or ()), *(page or ())], row=row, left_out=left_out), json)


def prune(
    keep: Annotated[int, Option(min=1, help="How many of each peer's newest snapshots keep all their text.")] = 2,
    dry_run: Annotated[bool, Option("--dry-run", help="Only say what would go.")] = False,
    json: Json = False,
) -> None:
    """Drop old text that neither a reading nor the newest snapshots rest on."""
    from parity.actions.project.prune import prune
    from parity.model.base import counted

    done = prune(root(), keep=keep, dry_run=dry_run)
    line = f"{'would remove' if dry_run else 'removed'} {counted(len(done.removed), 'file')}, {done.bytes / 1e6:.1f} MB"
    output.report(done, lambda _: [line], json)


def schema(
    name: Annotated[str, Argument(metavar="NAME", help="settings, rows, peer, coverage, accepted, tables or matrix.")],
) -> None:
    """Print the JSON Schema of a file, for an editor."""
    from parity.actions.project.schemas import schema
    from parity.site.render.exports import to_json

    typer.echo(to_json(schema(name)), nl=False)


def mcp(
    project: Annotated[Path | None, Option(metavar="DIR", help="The project. Default: the current folder's.")] = None,
) -> None:
    """Serve the review queue, search, show, mark and check to a coding agent, over stdio."""
    from parity.project.find import find_root

    try:
        from parity.mcp_server import server
    except ModuleNotFoundError as error:
        if error.name != "mcp":
            raise
        raise ParityError("parity mcp needs the mcp extra", hint='in a clone of parity: pip install ".[mcp]"') from None
    server(find_root((project or Path()).resolve())).run()
