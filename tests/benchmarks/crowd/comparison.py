"""Both sites under the same loads, taking turns within one run."""

import asyncio
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

from tests.benchmarks.crowd.loads import flat_out, paced, percentile
from tests.benchmarks.crowd.otree_host import OTree
from tests.benchmarks.crowd.our_host import Ours
from tests.benchmarks.crowd.tables import get_up, sit_down

HELD_MILLISECONDS = 250
HUMAN_PACE = 10


@dataclass(frozen=True)
class Size:
    rounds: int = 3
    busy_matches: int = 40
    busy_moves: int = 24
    human_matches: int = 250
    seconds: float = 15
    ladder: tuple[int, ...] = (*range(375, 1500, 125), *range(1500, 4001, 250))


def row(measure, ours, other, against, target):
    print(f"{measure}: {ours} against {other}", file=sys.stderr)
    ratio = ours / other if other else None
    names = ("measure", "ours", "other", "other is", "ratio", "target")
    return dict(zip(names, (measure, ours, other, against, ratio, target), strict=True))


def run(seed, size=None):
    return asyncio.run(_compare(seed, size or Size()))


async def _compare(seed, size):
    with tempfile.TemporaryDirectory() as folder, Ours(folder) as ours, OTree(folder) as otree:
        hosts = (ours, otree)
        with Ours(Path(folder, "full"), GLEE_SQLITE_SYNC="full") as syncing:
            usual, theirs, synced = await _in_turns(
                (*hosts, syncing), size.rounds, lambda host: _ceiling(host, size)
            )
        rows = [
            row("moves a second, ceiling", usual, theirs, "oTree", ">= 2"),
            row("the same, GLEE_SQLITE_SYNC=full", synced, theirs, "oTree", ""),
        ]
        doors = {host: host.new_matches(size.human_matches) for host in hosts}
        tables = {host: await sit_down(host, doors[host]) for host in hosts}

        async def at_human_pace(host):
            return percentile(await paced(tables[host], HUMAN_PACE, size.seconds, seed), 0.95)

        p95s = await _in_turns(hosts, size.rounds, at_human_pace)
        rows.append(row(f"p95 ms, {size.human_matches} matches", *p95s, "oTree", "<= 1"))
        held, megabytes = await _climb(tables, size, seed)
        rows.append(row("matches held", held[ours], held[otree], "oTree", ">= 2"))
        rows.append(row("MB an added match", *map(megabytes.get, hosts), "oTree", "ours < 1"))
        return rows


async def _in_turns(hosts, rounds, measure):
    """Each host's median. Who goes first alternates."""
    figures = {host: [] for host in hosts}
    for number in range(rounds):
        for host in hosts[:: -1 if number % 2 else 1]:
            figures[host].append(await measure(host))
            print(f"  {host.name}: {figures[host][-1]:.1f}", file=sys.stderr)
    return [median(figures[host]) for host in hosts]


async def _ceiling(host, size):
    tables = await sit_down(host, await asyncio.to_thread(host.new_matches, size.busy_matches))
    await flat_out(tables, 2)
    rate = await flat_out(tables, size.busy_moves)
    await get_up(tables)
    return rate


async def _climb(tables, size, seed):
    """Add matches until a site misses the mark."""
    held, megabytes = {}, {}
    for host, seated in tables.items():
        process, held[host] = psutil.Process(host.process.pid), 0
        first, memory = len(seated), process.memory_info().rss
        for count in size.ladder:
            doors = await asyncio.to_thread(host.new_matches, count - len(seated))
            seated += await sit_down(host, doors)
            p95 = percentile(await paced(seated, HUMAN_PACE, size.seconds, seed), 0.95)
            print(f"  {host.name}, {count} matches: p95 {p95:.0f} ms", file=sys.stderr)
            megabytes[host] = (process.memory_info().rss - memory) / 1e6 / (count - first)
            if p95 >= HELD_MILLISECONDS:
                break
            held[host] = count
        await get_up(seated)
    return held, megabytes
