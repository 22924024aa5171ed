import datetime


def today() -> datetime.date:
    """Returns the date in UTC, so that machines in different time zones agree."""
    return datetime.datetime.now(datetime.UTC).date()
