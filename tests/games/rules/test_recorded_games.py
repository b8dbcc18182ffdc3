"""Games from the GLEE dataset, replayed to scores that were worked out independently."""

import csv
import json

import pytest

from tests.support.playing import Board, counter, decide, price, split


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return [
            {key: value for key, value in row.items() if value not in ("", "None")}
            for row in csv.DictReader(file)
        ]


def bargaining(config, rows):
    args = config["game_args"]
    deltas = {
        f"delta_{n}": args.get(f"delta_{n}") or config[f"player_{n}_args"]["delta"] for n in (1, 2)
    }
    chosen = {key: args[key] for key in ("money_to_divide", "max_rounds")}
    board = Board("bargaining", **chosen, **deltas)
    for row in rows:
        if "decision" in row:
            board.play(decide(row["decision"]))
        else:
            board.play(split(float(row["alice_gain"]), float(row["bob_gain"])))
    return board


def negotiation(config, rows):
    args = config["game_args"]
    scale = args["product_price_order"]
    board = Board(
        "negotiation",
        scale=scale,
        player_1_value=scale * args["seller_value"],
        player_2_value=scale * args["buyer_value"],
        max_rounds=args["max_rounds"],
    )
    opening, *counters = (float(row["product_price"]) for row in rows if "decision" not in row)
    last = rows[-1]["decision"]
    ending = decide("WalkAway" if last.endswith("Jhon") else last)
    return board.play(price(opening), *map(counter, counters), ending)


def persuasion(config, rows):
    args = config["game_args"]
    board = Board(
        "persuasion",
        **{key: args[key] for key in ("product_price", "p", "total_rounds", "is_myopic")},
        v=args["v"] * args["product_price"],
        seller_message_type=args["seller_message_type"],
        qualities=[row["round_quality"].removesuffix("-quality") for row in rows[::3]],
    )
    return board.play(*({"message": "", **row} for row in rows if row["player"] != "Nature"))


@pytest.mark.parametrize("replay", [bargaining, negotiation, persuasion])
def test_recorded_games_replay_to_their_scores(reference_data, replay):
    seats = rows_of(reference_data / "glee" / "expected.csv")
    seats = [seat for seat in seats if seat["game"] == replay.__name__]
    assert seats
    for seat in seats:
        folder = reference_data / "glee" / seat["game"] / seat["external_id"]
        config = json.loads((folder / "config.json").read_text())
        outcome = replay(config, rows_of(folder / "game.csv")).outcome
        scores = {
            "payoff": outcome.payoffs[seat["role"]],
            "self_gain": outcome.self_gains[seat["role"]],
            "efficiency": outcome.efficiency,
            "fairness": outcome.fairness,
        }
        for name, score in scores.items():
            assert float(score) == pytest.approx(float(seat[name]), abs=1e-6), (seat, name)
