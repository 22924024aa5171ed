import re

from parity.model.base import Count, NonBlank, Seconds, Stored


class Limits(Stored, frozen=True):
    """Bounds on one read. Past one, the page is failed."""

    page_megabytes: Seconds = 32
    request_seconds: Seconds = 30
    wait_seconds: Seconds = 60
    page_seconds: Seconds = 20
    redirects: Count = 10
    index_depth: Count = 5
    pages: Count = 20_000

    @property
    def page_bytes(self) -> int:
        return int(self.page_megabytes * 2**20)


class ComparisonFile(Stored, frozen=True):
    """A file of measured outcomes that gets a page on the site."""

    file: NonBlank
    title: str = ""
    baseline: str = ""
    not_measured: tuple[NonBlank, ...] = ()


class Settings(Stored, frozen=True):
    """parity.toml, or [tool.parity] in pyproject.toml."""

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
