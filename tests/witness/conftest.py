import json

import pytest


@pytest.fixture
def write_rows(project):
    """Makes a row of each witness, or of each table of keys."""

    def write(witnesses):
        rows = [{"witness": [item]} if isinstance(item, str) else item for item in witnesses]
        tables = (
            f'[rows.r{number}]\ndescription = "A row."\n'
            + "".join(f"{key} = {json.dumps(value)}\n" for key, value in row.items())
            for number, row in enumerate(rows)
        )
        project.write("witnesses/capabilities.toml", "\n".join(tables))

    return write


@pytest.fixture
def witness(project, write_rows):
    """Writes the rows, checks them, and gives their states in order."""

    def states(witnesses, *flags):
        write_rows(witnesses)
        return [row["witness"] for row in project.json("check", *flags)["rows"]]

    return states
