import pytest

from parity.search.terms import Terms


@pytest.mark.parametrize(
    ("term", "matches", "others"),
    [
        ("schedule", "Schedules, scheduled, scheduling, the scheduler", "reschedule, schema"),
        ("scheduling", "a schedule", "school"),
        ("cron", "a cron-based job, CRON_JOB, 支持cron任务", "acronym, micron, crony"),
        ("hooks", "one hook", "webhook, hookah"),
        ("retry", "retries, retried", "retrieve"),
        ("plan", "planned, plans", "planet, planes, planed"),
        ("recurring", "it recurs", "recursion"),
        ("sub-agent", "subagents, a sub agent", "agent"),
        ("subagent", "Sub-Agents", "sub"),
        ("language server", "language-servers", "language of the server"),
        ("isolation", "isolated", "isolde"),
        ("AGENTS.md", "see agents.md.", "agentsXmd"),
        ("cancelled", "cancel", "cancer"),
        ("APIs", "an API", "apiary"),
        ("client-server", "client–server", "client"),
        ("C++", "in C++20", "in C"),
        ("定时", "支持定时任务, 支持定 时任务", "时间"),
        ("OAuth", "OAuth2, oauth", "OAuthor"),
        ("encryption", "it encrypts", "cryptic"),
        ("autosave", "auto save, auto-saving", "auto safe"),
        ("contraseña", "las contraseñas", "contra"),
        ("SSO", "ＳＳＯ, --sso", "lasso"),
        ("lint", "a linter", "splint"),
        ("SOCKS", "socks5, a SOCKS proxy", "sock_read"),
        ("DoT", "over DoT", "a dot"),
        ("IdP", "your IDP, two IdPs", "idpx"),
        ("iOS", "on ios, IOS 18", "bios"),
        ("SSH", "SSHing in, ssh", "sshd"),
        ("AutoSave", "autosaving", "autosafe"),
        ("alias", "aliases, aliased", "alien"),
        ("canvases", "a canvas", "canal"),
        ("queue", "queuing, queueing, queues", "quest"),
        ("SSO|SAML", "SAML only, SSO only", "neither"),
        ("SSO or SAML", "SAML only, SSO only", "this or that"),
        ("SSO/SAML login", "a SAML login, SSO logins", "a login"),
        ("S3/GCS", "in S3, in GCS", "neither"),
        ("schedul.*", "schedulable", "school"),
        ('"mcp serve"', "run mcp serve", "an MCP server"),
        ('serve -"MCP server"', "it serves files", "two MCP servers"),
        ("SSO/SAML", "SAML only, SSO only", "neither"),
        ("CI/CD", "in CI/CD", "a CD"),
        ("schedule, cron", "cron, scheduled", "neither"),
        ("schedul*", "schedulable, scheduler", "school"),
    ],
)
def test_terms_match_whole_words_ignoring_case_hyphens_and_endings(term, matches, others):
    terms = Terms([term])
    assert [text for text in matches.split(", ") if not terms.spans(text)] == []
    assert [text for text in others.split(", ") if terms.spans(text)] == []
