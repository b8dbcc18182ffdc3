"""The strategist's levels and the baselines, on the same opponents, settings, seats and luck."""

from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time

from agents.strategies.baselines import BASELINES
from agents.strategies.catalogue import scripted
from games.rules.luck import Luck
from games.rules.registry import GAMES
from tests.benchmarks.strategist.population import simulated
from tests.support.playing import play_out

LEVELS = {"easy": "strategist-easy", "medium": "strategist-medium", "hard": "strategist"}
GLEE = ("bargaining", "negotiation", "persuasion")


def self_gain(game, slug, seed, times):
    random, script = Random(f"{game.name} {seed}"), scripted(slug)
    config = random.choice(game.grid())
    roles = game.roles(config)
    seated, me = {role: simulated(game.name, random) for role in roles}, roles[seed % len(roles)]

    def choose(view):
        if view.role != me:
            return seated[view.role](game, view, Luck(seed))
        began = process_time()
        action = script.act(game, view, Luck(seed))
        times.append(1000 * (process_time() - began))
        return action

    return float(game.outcome(play_out(game, config, seed, choose)[1]).self_gains[me])


def compare(name, seeds):
    times = {slug: [] for slug in (*BASELINES, *LEVELS.values())}
    gains = {
        slug: [self_gain(GAMES[name], slug, seed, times[slug]) for seed in seeds] for slug in times
    }
    means = {slug: fmean(each) for slug, each in gains.items()}
    best = max(BASELINES, key=means.get)
    leads = [ours - theirs for ours, theirs in zip(gains["strategist"], gains[best], strict=True)]
    return {
        "game": name,
        "games": len(seeds),
        "best baseline": best,
        "its gain": means[best],
        **{level: means[slug] for level, slug in LEVELS.items()},
        "ratio": means["strategist"] / means[best] if means[best] > 0 else None,
        "lead": fmean(leads),
        "95% ±": 1.96 * stdev(leads) / sqrt(len(leads)),
        "median ms": quantiles(times["strategist"])[1],
        "99th percentile ms": quantiles(times["strategist"], n=100, method="inclusive")[-1],
        "slowest ms": max(times["strategist"]),
    }


def run(seed, games=600):
    """The GLEE games get ``games`` each, and the others a quarter of that."""
    first = seed * games
    return [
        compare(name, range(first, first + (games if name in GLEE else games // 4)))
        for name in GAMES
    ]
