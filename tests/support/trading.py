"""Moves and records of the three trading games."""

import json

TRADING_GAMES = ("resource_exchange", "ultimatum", "seller_buyer")
ACCEPT, REJECT, WAIT = ({"kind": kind} for kind in ("accept", "reject", "wait"))


def propose(first_gives, second_gives):
    return {"kind": "propose", "trade": [first_gives, second_gives]}


def give(amount):
    return propose({"Dollars": amount}, {})


def sell(price):
    return propose({"X": 1}, {"ZUP": price})


def arena_records(reference_data):
    lines = (reference_data / "arena_games.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def action_of(move):
    return {key: value for key, value in move.items() if key != "player"}
