from tests.support import published
from tests.support.server import Answer


def test_the_published_table_is_rebuilt_and_one_unread_page_takes_every_star(shared, project, serve):
    header, *lines = published.grid()
    peers = [name.replace(" ", "-") for name in header[2:]]
    rows = {line[0].removesuffix(" *"): line[2:] for line in lines}
    stars = [line[0].removesuffix(" *") for line in lines if line[0].endswith("*")]
    project.write("witnesses/test_all.py", "".join(f"def test_{at}(): assert {at + 1}\n" for at in range(len(rows))))
    entry = '[rows.{0}]\ndescription = "Has {0}."\nterms = ["{0}"]\nwitness = ["witnesses/test_all.py::test_{1}"]\n'
    project.write("witnesses/capabilities.toml", "".join(entry.format(row, at) for at, row in enumerate(rows)))
    marks = []
    for column, peer in enumerate(peers):
        pages = {"/intro.md": "# Welcome\n\nThis is the manual."}
        for row, verdicts in rows.items():
            mark = {"row": row, "peer": peer, "verdict": verdicts[column], "note": "Those are other rows."}
            if verdicts[column] in ("ships", "part"):
                pages[f"/{row}.md"] = f"# Feature\n\nThe product offers {row} to everyone."
                mark |= {"quote": f"offers {row} to everyone", "note": "In part."}
            marks.append(mark)
        site = serve(pages).list()
        project.run("add", "peer", peer, f"{site.url}/llms.txt")
    project.run("read", "--all")
    project.batch(marks)

    def starred(matrix):
        return [row["id"] for row in matrix["rows"] if row["star"]]

    matrix = project.json("check", status=0)
    keys = ("rows", "witnessed", "stars", "rows_with_unread", "gaps")
    assert ([matrix["summary"][key] for key in keys], starred(matrix)) == ([48, 48, 10, 9, 0], stars)
    for intro, status, expected in ((Answer("", 404), 1, []), (pages["/intro.md"], 0, stars)):
        site.pages["/intro.md"] = intro
        project.run("read", peers[-1], status=status)
        assert starred(project.json("check", status=0)) == expected
