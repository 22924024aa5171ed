import datetime


def today() -> datetime.date:
    """In UTC, so that two machines agree."""
    return datetime.datetime.now(datetime.UTC).date()
