"""Commands that start a project: demo, adopt, init and add."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from parity.cli import options, output
from parity.cli.options import Json, Legend, Ours, Products, Skip, TableLines, Texts, fail_unless, root

if TYPE_CHECKING:
    from parity.actions.project.add import AddResult

NewId = Annotated[str, Argument(metavar="ID", help="A short name to use in commands and files.")]


def demo(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")] = Path("parity-demo"),
    json: Json = False,
) -> None:
    """Create an example project to try the commands on, offline."""
    from parity.cli.text.matrix import check_lines
    from parity.demo import NEXT_STEPS, run_demo

    result = run_demo(folder, lambda step: output.tell("demo", [step]))
    if json:
        output.as_json(result.report())
    else:
        output.say(check_lines(result))
        output.say(
            ["", f"Open {folder / 'site' / 'index.html'} in a browser. Then try:", f"  cd {folder}", *NEXT_STEPS]
        )
    fail_unless(result.passed)


def adopt(
    file: Annotated[
        Path | None, Argument(metavar="FILE", help="Markdown, HTML, reST, CSV or xlsx. Default: the followed table.")
    ] = None,
    ours: Ours = "",
    legend: Legend = None,
    skip: Skip = None,
    table: TableLines = None,
    products: Products = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only show how the table is read.")] = False,
    json: Json = False,
) -> None:
    """Start checking a comparison table that you already have.

    Run it again after you edit the table, or with other flags if it was misread. It never changes the file.
    """
    from parity.actions.tables.adopt import AdoptOptions, adopt
    from parity.cli.interactive.tables import with_answers
    from parity.cli.text.tables import adopt_lines, shortened, unknown_symbols

    given = AdoptOptions(ours, legend or (), skip or (), table or (), products or "")
    result = with_answers(lambda options: adopt(Path.cwd(), file, options, dry_run=dry_run), given, json=json)
    output.report(result, adopt_lines(result), json)
    output.tell("note", result.notes)
    output.tell("warning", [*unknown_symbols(result.unexplained, "adopt"), *shortened(result.warnings)])


def init(
    name: Annotated[
        str, Option(metavar="TEXT", help="Your product's name. Default: from pyproject.toml, or the folder's name.")
    ] = "",
    folder: Annotated[str, Option(metavar="DIR", help="Keep parity's files in this folder.")] = "",
    github: Annotated[
        bool, Option("--github", help="Also write GitHub workflows for check and a weekly read.")
    ] = False,
    pages: Annotated[
        bool, Option("--pages", help="Write those workflows, and one that publishes the site on GitHub Pages.")
    ] = False,
    json: Json = False,
) -> None:
    """Start an empty project in this folder.

    It writes only what is missing, so it is safe to run again.
    """
    from parity.actions.project.init import init
    from parity.project.find import SETTINGS_FILE

    result = init(Path.cwd(), name, github=github, pages=pages, folder=folder)
    lines = [f"wrote {file}" for file in result.written] or ["nothing to write: the project has all its files"]
    if any(file.endswith(SETTINGS_FILE) for file in result.written):
        lines.append("next: parity adopt README.md, or parity add peer ID SOURCE")
    output.report(result, lines, json)
    output.tell("note", result.notes)


def add_peer(
    peer: NewId,
    sources: Annotated[
        list[str], Argument(metavar="SOURCE", help="An llms.txt, docs home page, sitemap, git address or folder.")
    ],
    name: options.PeerName = None,
    hosts: options.Hosts = None,
    include: options.Include = None,
    ref: options.Ref = None,
    paths: options.Paths = None,
    version: options.Version = None,
    header_env: options.HeaderEnv = None,
    commit_text: options.CommitText = None,
    json: Json = False,
) -> None:
    """Add a product to compare with, and say where its docs are."""
    from parity.actions.project.add import add_peer

    where = {"hosts": hosts, "include": include, "ref": ref, "paths": paths, "version": version}
    result = add_peer(root(), peer, sources, name=name, **where, header_env=header_env, commit_text=commit_text)
    _report_added("peer", result, json)


def add_row(
    row: NewId,
    description: Annotated[str, Option(metavar="TEXT", help="One sentence that is true or false of each product.")],
    term: Annotated[Texts, Option(metavar="TEXT", help="Words to search the peers' docs for. Repeatable.")] = None,
    witness: Annotated[
        Texts, Option(metavar="TEST", help="Your test of it: a pytest node id, or classname::name. Repeatable.")
    ] = None,
    command: options.Command = None,
    control: options.Control = None,
    title: options.Title = None,
    category: options.Category = None,
    json: Json = False,
) -> None:
    """Add a capability to compare."""
    from parity.actions.project.add import add_row

    texts = {"command": command or "", "control": control or "", "title": title or "", "category": category or ""}
    result = add_row(root(), row, description=description, terms=term or [], witness=witness or [], **texts)
    _report_added("row", result, json)


def add_topic(
    topic: NewId,
    globs: Annotated[Texts, Argument(metavar="GLOB", help="The same as --page.")] = None,
    page: Annotated[Texts, Option(metavar="GLOB", help="The topic's pages, at any peer. Repeatable.")] = None,
    row: Annotated[str, Option(metavar="ID", help="The row that covers the topic.")] = "",
    left_out: Annotated[str, Option(metavar="REASON", help="Why the topic gets no row.")] = "",
    json: Json = False,
) -> None:
    """Record your decision about a subject in the peers' docs.

    Without --row or --left-out, `parity gaps` lists the topic as one that still needs a row.
    """
    from parity.actions.project.add import add_topic

    _report_added("topic", add_topic(root(), topic, [*(globs or ()), *(page or ())], row=row, left_out=left_out), json)


def _report_added(kind: str, result: "AddResult", json: bool) -> None:
    output.report(result, [f"added the {kind} {result.id} to {result.file}", f"next: {result.next}"], json)
    output.tell("warning", result.warnings)
