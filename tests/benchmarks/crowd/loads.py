"""The ways in which the simulated players load a site."""

import asyncio
import math
import random
import time


def percentile(seconds, share):
    """In milliseconds, by nearest rank."""
    return 1000 * sorted(seconds)[math.ceil(share * len(seconds)) - 1]


async def flat_out(tables, moves):
    """Moves a second, when each match moves as soon as its last move has arrived."""

    async def play(table):
        for _ in range(moves):
            await table.move()

    started = time.perf_counter()
    await asyncio.gather(*map(play, tables))
    return len(tables) * moves / (time.perf_counter() - started)


async def paced(tables, every, seconds, seed):
    return [latency for _, latency in await paced_and_dated(tables, every, seconds, seed)]


async def paced_and_dated(tables, every, seconds, seed):
    """When each move fell due, and its latency from then: a slow site gets no fewer moves."""
    luck, started, latencies = random.Random(seed), time.perf_counter(), []

    async def play(table, due):
        while due < seconds:
            behind = time.perf_counter() - started - due
            await asyncio.sleep(-behind)
            latencies.append((started + due, max(behind, 0) + await table.move()))
            due += every

    await asyncio.gather(*(play(table, luck.uniform(0, every)) for table in tables))
    return latencies
