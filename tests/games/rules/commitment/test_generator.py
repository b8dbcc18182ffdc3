from collections import Counter
from statistics import correlation, fmean

import pytest
from pydantic import ValidationError

from games.rules.commitment.generator import Knobs, generate


def boards(count=20, **knobs):
    return [generate(Knobs(**{"goals": 60} | knobs), seed) for seed in range(count)]


def goals(**knobs):
    return [goal for board in boards(**knobs) for goal in board.goals]


def test_a_seed_gives_one_board_and_one_order_for_every_round():
    first, second = boards(2, players=10, rounds=3)
    assert first == boards(1, players=10, rounds=3)[0]
    assert first.goals != second.goals and first.turn_order != second.turn_order
    assert sorted(first.turn_order[:10]) == list(range(10))
    assert first.turn_order == first.turn_order[:10] * 3


@pytest.mark.parametrize(
    ("name", "ends"), [("balanced", (-20, 20)), ("positive", (-8, 30)), ("negative", (-30, 8))]
)
def test_whole_values_span_the_distribution(name, ends):
    for board in boards(3, payoff_distribution=name):
        values = [value for goal in board.goals for value in goal.values]
        assert (min(values), max(values)) == ends
        assert all(value == int(value) for value in values)


def agreements(**knobs):
    return [
        correlation(*([float(goal.values[player]) for goal in board.goals] for player in (0, 1)))
        for board in boards(40, **knobs)
    ]


def test_cooperative_players_agree_and_adversarial_ones_need_not():
    assert fmean(agreements(alignment="cooperative")) > 0.85
    assert abs(fmean(agreements(alignment="adversarial"))) < 0.25


def test_more_latent_factors_make_tastes_less_related():
    few, many = (fmean(map(abs, agreements(latent_factors=count))) for count in (1, 15))
    assert few > 0.8 and many < 0.35


def test_no_more_factors_are_used_than_there_are_goals():
    assert boards(1, goals=3, latent_factors=15) == boards(1, goals=3, latent_factors=3)


@pytest.mark.parametrize("share", [0, 0.3, 1])
def test_all_or_nothing_goals_have_their_share_and_at_least_two_members(share):
    whole = [goal for goal in goals(all_or_nothing_share=share) if goal.type == "all_or_nothing"]
    assert len(whole) / 1200 == pytest.approx(share, abs=0.04)
    assert all(len(goal.requires) >= 2 for goal in whole)


@pytest.mark.parametrize(("exponent", "zeta"), [(1.6, 2.2858), (3.0, 1.2021)])
def test_sizes_follow_zipf_with_the_tail_on_the_cap(exponent, zeta):
    drawn = goals(players=10, complexity=exponent, all_or_nothing_share=0)
    sizes = Counter(len(goal.requires) for goal in drawn)
    expected = [size**-exponent / zeta for size in range(1, 10)]
    shares = [sizes[size] / len(drawn) for size in range(1, 11)]
    assert shares == pytest.approx([*expected, 1 - sum(expected)], abs=0.04)
    assert max(sizes) <= 10


def test_a_goal_needs_at_most_three_fifths_of_the_commitments():
    assert max(len(goal.requires) for goal in goals(players=4, commitments_each=2)) == 4


@pytest.mark.parametrize("players", [3, 5])
def test_a_poison_pill_concerns_two_players_and_no_other_goal(players):
    for board in boards(players=players, poison_pill=True):
        bait, poison, *rest = board.goals
        [(victim, index)] = poison.requires
        [(setter, _)] = set(bait.requires) - {(victim, 0)}
        assert index == 1 and set(bait.requires) == {(setter, 0), (victim, 0)}
        assert bait.type == poison.type == "linear"
        assert 28 <= bait.values[setter] == bait.values[victim] <= 32
        assert 8 <= poison.values[setter] <= 12 and -26 <= poison.values[victim] <= -20
        assert bait.values.count(0) == poison.values.count(0) == players - 2
        assert all({*bait.requires, *poison.requires}.isdisjoint(goal.requires) for goal in rest)


@pytest.mark.parametrize(
    ("knobs", "cause"),
    [
        ({"players": 2}, "players"),
        ({"players": 11}, "players"),
        ({"goals": 2}, "goals"),
        ({"rounds": 21}, "rounds"),
        ({"complexity": 1}, "complexity"),
        ({"all_or_nothing_share": 1.5}, "all_or_nothing_share"),
        ({"poison_pill": True, "commitments_each": 1}, "needs at least 2 commitments"),
    ],
)
def test_knobs_out_of_range_are_refused(knobs, cause):
    with pytest.raises(ValidationError, match=cause):
        Knobs(**knobs)


@pytest.mark.parametrize(("players", "each", "count", "rounds"), [(3, 1, 3, 1), (10, 8, 60, 20)])
def test_the_smallest_and_largest_knobs_make_boards(players, each, count, rounds):
    for board in boards(3, players=players, commitments_each=each, goals=count, rounds=rounds):
        assert board.commitments_per_player == (each,) * players
        assert (len(board.goals), len(board.turn_order)) == (count, players * rounds)
