import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import asdict
from sqlalchemy import JSON, URL, NullPool
from sqlalchemy.exc import DatabaseError
from sqlmodel import Field, Session, SQLModel, create_engine, select

from parity.storage.host_memory import HostProfile


class HostMemory(SQLModel, table=True):
    origin: str = Field(primary_key=True)
    learned: datetime.date
    connections: int
    slow: bool
    twins: dict[str, str] = Field(sa_type=JSON)
    moved_to: str


@contextmanager
def _session(path: Path) -> Iterator[Session]:
    engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
    SQLModel.metadata.create_all(engine)
    with Session(engine) as session:
        yield session


def load(path: Path, since: datetime.date) -> dict[str, HostProfile]:
    try:
        with _session(path) as session:
            rows = session.exec(select(HostMemory).where(HostMemory.learned >= since))
            return {row.origin: HostProfile(row.connections, row.slow, row.twins, row.moved_to) for row in rows}
    except DatabaseError:
        path.unlink(missing_ok=True)
        return {}


def save(path: Path, hosts: dict[str, HostProfile], today: datetime.date) -> None:
    try:
        with _session(path) as session:
            for origin, profile in hosts.items():
                session.merge(HostMemory(origin=origin, learned=today, **asdict(profile)))
            session.commit()
    except DatabaseError:
        # Only a cache: the snapshot matters, and the next read can learn again.
        path.unlink(missing_ok=True)
