"""Runs slow checks in parallel, and remembers by content which have passed."""
import hashlib
import os
import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "orrery" / "checks"


@dataclass
class Check:
    """`content` is everything that the result depends on; `run` returns its complaints."""

    content: str
    run: Callable[[], str]

    def stamp(self) -> Path:
        return CACHE / hashlib.sha256(self.content.encode()).hexdigest()


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def complaints_of(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode == 0:
        return ""
    return result.stdout + result.stderr or f"{command[0]} exited with {result.returncode}"


def run_checks(checks: Sequence[Check]) -> int:
    """Prints the complaints of those that have not passed before, and returns an exit status."""
    def passes(check: Check) -> bool:
        complaints = check.run()
        if complaints:
            print(complaints, flush=True)
        else:
            check.stamp().touch()
        return not complaints

    CACHE.mkdir(parents=True, exist_ok=True)
    due = [check for check in checks if not check.stamp().exists()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, due)).count(False)
    print(f"{len(checks) - len(due)} unchanged, {len(due)} checked, {failures} at fault")
    return 1 if failures else 0
