"""A throwaway PostgreSQL, reached only through a socket in its own folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path


def find_programs() -> Path | None:
    """The folder that holds initdb and pg_ctl, or None."""
    on_path = [Path(found).resolve() for found in [shutil.which("initdb")] if found]
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    folders = (each.parent for each in [*on_path, *debian])
    return next((folder for folder in folders if (folder / "pg_ctl").exists()), None)


class Postgres:
    def __init__(self, programs: Path, durable: bool = False) -> None:
        self._fsync = "on" if durable else "off"
        self._programs = programs
        self._numbers = itertools.count()
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        # Not under pytest's folders, which that user cannot enter and a socket's path outgrows.
        self._folder = Path(tempfile.mkdtemp(prefix="yahtzee-pg-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "yahtzee", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def start(self) -> None:
        options = f"-k {self._folder} -c listen_addresses='' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self._folder / "log")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-w", "-m", "fast")

    def remove(self) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def url(self, name: str) -> str:
        return f"postgresql://yahtzee@/{name}?host={self._folder}&port=5432"

    def new_database(self) -> str:
        """The URL of an empty schema, which is far quicker to make and remove than a database."""
        import psycopg

        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{self.url('postgres')}&options=-csearch_path%3D{name}"

    def _run(self, program: str, *arguments: str | Path) -> None:
        done = subprocess.run(
            [self._programs / program, *arguments, "-D", self._folder / "data"],
            user=self._user,
            cwd=self._folder,
            env={key: value for key, value in os.environ.items() if not key.startswith("PG")},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
