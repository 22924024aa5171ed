"""The stars of a site from release 1.0, which kept no record of when they were won."""

from parity import __version__
from parity.model.matrix import Baseline
from parity.model.results import StarCause, StarEvent


def unrecorded_stars(site: Baseline | None) -> list[StarEvent]:
    """They are dated to the site's last build."""
    if not site or site.version == __version__:
        return []
    causes = {row.id: tuple(StarCause(peer, "no", "standing") for peer in row.cells) for row in site.rows if row.star}
    return [StarEvent(row, site.as_of, "won", "witnessed", cells) for row, cells in causes.items()]
