"""A project's settings."""

import re

from parity.model.base import Count, NonBlank, Seconds, Stored


class Limits(Stored, frozen=True):
    """Limits on one read. A page that exceeds one is recorded as failed.

    `wait_seconds` is the total wait for one address, and `page_seconds` the processor time to convert one page.
    `memory_megabytes` is the estimated memory to parse and search one page.
    """

    page_megabytes: Seconds = 32
    request_seconds: Seconds = 30
    wait_seconds: Seconds = 60
    page_seconds: Seconds = 20
    redirects: Count = 10
    index_depth: Count = 5
    pages: Count = 20_000
    memory_megabytes: Seconds = 300

    @property
    def page_bytes(self) -> int:
        return int(self.page_megabytes * 2**20)


class ComparisonFile(Stored, frozen=True):
    """A file of benchmark results that gets a page on the site. `baseline` is the arm to compare the others with."""

    file: NonBlank
    title: str = ""
    baseline: str = ""
    not_measured: tuple[NonBlank, ...] = ()


class Settings(Stored, frozen=True):
    """The contents of parity.toml, or of [tool.parity] in pyproject.toml.

    `workdir` is the folder in which witnesses run, and `python` runs pytest. Each witness must pass `repeat` runs.
    With `strawman`, each must also fail when every function in the `code` packages returns nothing.
    `snapshot_max_days` is how long text counts after a read, and `review_max_days` how long a `no` counts after a
    review.
    With `require_person`, a model-labelled `no` counts toward a star only after a person confirms it.
    With `every_hit`, even an ambiguous term reopens a `no`. `commit_text` allows committing and publishing peers' text.
    `site` is the site's folder, and `site_url` its address. `source_url` is where the project's files are on the web.
    `corrections` is where a visitor reports a wrong cell. `readme` is the file that may hold a short table.
    """

    format: int = 1
    name: str = ""
    about: str = ""
    workdir: NonBlank = "."
    code: tuple[NonBlank, ...] = ()
    python: str = ""
    repeat: Count = 1
    strawman: bool = False
    witness_seconds: Seconds = 120
    snapshot_max_days: Count = 90
    review_max_days: Count = 180
    require_person: bool = False
    every_hit: bool = False
    commit_text: bool = True
    site: NonBlank = "site"
    readme: str = "README.md"
    source_url: str = ""
    corrections: str = ""
    site_url: str = ""
    limits: Limits = Limits()
    comparisons: tuple[ComparisonFile, ...] = ()

    def __post_init__(self) -> None:
        if self.corrections and not re.fullmatch(r"(?i)https?://[^\s/]+\S*|mailto:[^\s@]+@\S+", self.corrections):
            raise ValueError("corrections must be an issue tracker's address (https://...) or mailto:ADDRESS")
        if self.site_url and not re.fullmatch(r"(?i)https?://[^\s/?#]+[^\s?#]*", self.site_url):
            raise ValueError("site_url must be the address of the published folder, such as https://example.com/table/")
