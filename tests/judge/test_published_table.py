from tests.support import published
from tests.support.server import Answer


def test_the_published_table_is_rebuilt_and_one_unread_page_takes_every_star(shared, project, serve):
    header, *lines = published.grid()
    peers = [name.replace(" ", "-") for name in header[2:]]
    rows = {line[0].removesuffix(" *"): line[2:] for line in lines}
    stars = [line[0].removesuffix(" *") for line in lines if line[0].endswith("*")]
    project.write(
        "witnesses/test_all.py", "".join(f"def test_{number}(): assert {number + 1}\n" for number in range(len(rows)))
    )
    for number, row in enumerate(rows):
        project.run(
            "add",
            "row",
            row,
            "--description",
            f"Has {row}.",
            "--term",
            row,
            "--witness",
            f"witnesses/test_all.py::test_{number}",
        )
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

    def starred():
        return [row["id"] for row in project.json("check", status=0)["rows"] if row["star"]]

    summary = project.json("check")["summary"]
    assert [summary[key] for key in ("rows", "witnessed", "stars", "rows_with_unread", "gaps")] == [48, 48, 10, 9, 0]
    assert starred() == stars
    site.pages["/intro.md"] = Answer("", 404)
    project.run("read", peers[-1], status=1)
    assert starred() == []
    site.pages["/intro.md"] = pages["/intro.md"]
    project.run("read", peers[-1])
    assert starred() == stars
