"""Has release 1.2 write a project with what format 3 adds: drafts, a cleared alarm, a trial and the log.

python -m tests.formats.write_drafted_project PATH/TO/parity tests/formats/3-drafted
"""

import shutil
import sys
import tempfile
from pathlib import Path

from tests.formats.write_varied_projects import BY, NEVER_OLD, Release
from tests.support.models import CAPABLE_COMMAND

README = """\
| Feature | Keeper | Acme | Bolt | Crate |
| --- | --- | --- | --- | --- |
| Runs jobs on a timetable. | yes | yes | no | no |
| Signs each answer. | yes | no | no | no |
| Dark mode | no | yes | no | no |
"""
HELP = (
    "<html><body><aside><p>Our shop has moved.</p></aside>"
    "<main><h1>Help</h1><p>Write to us for a refund.</p>{}</main></body></html>"
)


def write(project):
    project.write("README.md", README)
    project.run("adopt", "README.md", "--ours", "Keeper")
    project.prepend("parity.toml", NEVER_OLD)
    project.run("rename", "row", "signs-each-answer", "receipts")
    project.run("edit", "row", "receipts", "--term", "receipt", "--command", "exit 0", "--control", "exit 1")
    project.run("suggest", "--accept-terms", "--no-model")
    project.write("acme/docs/jobs.md", "# Jobs\n\nJobs run on a timetable that you choose.\n")
    for peer in ("acme", "bolt"):
        project.write(f"{peer}/docs/help.html", HELP.format(""))
        project.run("add", "peer", peer, peer)
        project.run("read", peer)
        project.run("mark", "receipts", peer, "no", "--note", "Nothing is signed.", *BY)
    project.run("mark", "dark-mode", "acme", "ships", "--tried", "It is in the View menu.", "--by", "Keeper team")
    project.run("build")
    project.run("remove", "peer", "crate")
    project.run("build", "--accept", "Crate was withdrawn.")
    project.write("acme/docs/help.html", HELP.format("<p>Keep your receipt for that.</p>"))
    project.write("bolt/docs/help.html", HELP.format("<p>Each answer carries a digital signature as its receipt.</p>"))
    project.run("read", "--all")
    project.run("draft", "--model-command", CAPABLE_COMMAND)
    project.run("build")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        written = Release(sys.argv[1], Path(folder, "project"))
        write(written)
        written.run("check", "--audit")
        shutil.copytree(written.root, sys.argv[2], ignore=shutil.ignore_patterns(".parity"))
