import json

import pytest

from parity.comparisons.statistics import mcnemar


def outcomes(gains, regressions, both, neither):
    pairs = (
        [("fail", "pass")] * gains
        + [("pass", "fail")] * regressions
        + [("pass", "pass")] * both
        + [("fail", "fail")] * neither
    )
    return "task,arm,outcome\n" + "".join(f"t{n},base,{old}\nt{n},ours,{new}\n" for n, (old, new) in enumerate(pairs))


def compare(project, text, *flags, name="runs.csv"):
    project.write(name, text)
    return project.json("compare", name, *flags, status=0)


def test_the_published_figures_are_reproduced(project):
    (pair,) = compare(project, outcomes(9, 14, 127, 14))["pairs"]
    assert (pair["valid"], round(pair["p"], 4), round(pair["difference"], 4)) == (164, 0.4049, -0.0305)
    assert "no difference was shown" in project.run("compare", "runs.csv").out


@pytest.mark.parametrize("regressions", [0, 1, 5, 20])
def test_57_against_54_in_92_is_a_null_result_however_the_pairs_fall(project, regressions):
    (pair,) = compare(project, outcomes(regressions + 3, regressions, 54 - regressions, 35 - regressions))["pairs"]
    assert (pair["arm_passed"], pair["baseline_passed"], pair["valid"], pair["shown"]) == (57, 54, 92, False)


def test_a_clear_difference_is_stated_in_the_baselines_direction(project):
    (pair,) = compare(project, outcomes(20, 1, 5, 5), "--baseline", "ours")["pairs"]
    assert (pair["regressions"], "base passed fewer" in pair["conclusion"]) == (20, True)
    assert pair["interval"][1] < 0


def test_the_exact_test_at_its_edges():
    """With 1,200 pairs, the number of possible outcomes is too large for a float."""
    assert (mcnemar(0, 0), mcnemar(5, 0), mcnemar(600, 600)) == (1, 0.0625, 1)


def test_duplicates_cannot_make_a_difference(project):
    lines = [
        {"task": n, "arm": arm, "outcome": outcome, "family": "same"}
        for n in range(12)
        for arm, outcome in (("a", "fail"), ("b", "pass"))
    ]
    (pair,) = compare(project, "\n".join(map(json.dumps, lines)), name="runs.jsonl")["pairs"]
    assert (pair["gains"], pair["collapsed"]["gains"]) == (12, 1)
    assert "no difference was shown" in pair["conclusion"]


def test_errors_are_excluded_with_reasons_and_no_cost_is_not_zero(project):
    text = "Results\n\nTask;Arm;Outcome;Seconds;Cost;Reason\n"
    text += "1;a;PASS;1,5;0,25;\n1;b;fail;;;\n2;a;error;2,5;;quota\n2;b;pass;;;\n3;b;pass;;;\n"
    result = compare(project, text)
    a, b = result["arms"]
    assert (a["attempts"], a["graded"], a["median_seconds"], a["cost"], a["costed"], b["cost"]) == (
        2,
        1,
        2,
        0.25,
        1,
        None,
    )
    assert result["pairs"][0]["excluded"] == [
        {"task": "2", "reason": "a: error (quota)"},
        {"task": "3", "reason": "a did not attempt it"},
    ]
    assert "not reported" in project.run("compare", "runs.csv").out


@pytest.mark.parametrize(
    "line",
    ["t0,base,pass", "t9,base,maybe", ",base,pass", 't9,base,pass,"1,234"', "t9,base,pass,-1", "t9,base,pass,1,2"],
)
def test_a_bad_line_is_named(project, line):
    project.write("runs.csv", f"task,arm,outcome,cost\nt0,base,pass,1\n{line}\n")
    assert "runs.csv:3: " in project.run("compare", "runs.csv", status=2).err


def test_a_listed_file_gets_a_page_under_the_seal(project):
    project.write("runs.csv", outcomes(9, 14, 127, 14))
    project.write("parity.toml", '[[comparisons]]\nfile = "runs.csv"\nnot_measured = ["Long tasks."]')
    project.run("build")
    assert all(text in project.text("site/comparisons/1.md") for text in ("0.4049", "Long tasks."))
    seal = project.json("check")["seal"]
    project.write("runs.csv", outcomes(14, 9, 127, 14))
    assert project.json("check", status=1)["seal"] != seal
