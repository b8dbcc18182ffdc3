"""The game as a seat meets it: turns, offers, refusals, settings and what the pages are given."""

import json
from decimal import Decimal

import pytest

from games.rules.commitment.boards import SHIPPED
from games.rules.commitment.lenses import payoffs
from games.rules.commitment.offers import offer_masks
from games.rules.commitment.prospects import prospects
from games.rules.commitment.scorer import scorer_of
from games.rules.errors import BadConfig, IllegalMove
from games.rules.registry import GAMES
from tests.support.playing import Board, decide

GAME = GAMES["commitment"]
PASS, ACCEPT, REJECT = decide("pass"), decide("accept"), decide("reject")
PAIR = {
    "commitments_per_player": [1, 1],
    "turn_order": [1, 0],
    "goals": [{"type": "linear", "requires": [[0, 0], [1, 0]], "values": [5, -3]}],
}


def offer(partner, *added, **more):
    return decide("offer", partner=partner, added=list(added), **more)


def street(*actions):
    return Board("commitment").play(*actions)


def test_an_accepted_offer_binds_and_a_rejected_one_only_spends_the_turn():
    swap = offer(1, [0, 0], [1, 0])
    assert street(swap).mover == "player_2"
    assert street(swap).seen(None)["made"] == ()
    assert street(swap, ACCEPT).seen(None)["payoffs_now"] == (10, 7, 0, 0)
    assert street(swap, REJECT).seen(None)["made"] == ()
    assert street(swap, ACCEPT).mover == street(swap, REJECT).mover == "player_3"


def test_an_offer_to_oneself_asks_nobody_and_an_empty_one_is_a_pass():
    board = street(offer(0, [0, 2]), offer(1))
    assert (board.mover, board.seen(None)["made"]) == ("player_2", ((0, 2),))
    assert board.state.history[1].partner is None


def test_an_all_or_nothing_goal_pays_at_its_last_commitment():
    board = street(offer(1, [0, 1], [1, 1]), ACCEPT)
    assert board.seen(None)["payoffs_now"] == (-6, -6, 0, 0)
    board.play(offer(2, [2, 0]), *[PASS] * 10)
    assert board.outcome.ending == "completed"
    assert list(board.outcome.payoffs.values()) == [12, 8, 20, 4]
    assert board.outcome.terms == {"commitments_made": 3, "goals_completed": 2, "total_payoff": 44}


def test_a_game_cut_short_pays_for_what_was_bound_and_not_for_an_open_offer():
    board = Board("commitment", **PAIR).play(offer(1, [1, 0]), offer(1, [0, 0]))
    outcome = GAME.outcome(GAME.abandon(board.state, "timeout"))
    assert list(outcome.payoffs.values()) == [Decimal("2.5"), Decimal("-1.5")]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (ACCEPT, "one of: offer, pass"),
        (offer(4, [2, 0]), "from 0 to 3"),
        (offer(True, [2, 0]), "from 0 to 3"),
        (offer(1, [3, 0]), "neither yours nor your partner's"),
        (offer(1, [1, 3]), "nobody has"),
        (offer(1, [1, -1]), "nobody has"),
        (offer(1, [1, 0.0]), "pairs"),
        (offer(0, [0, 0]), "made already"),
        (offer(1, [1, 0], [1, 0]), "twice"),
        (offer(1, [1, 0], [1, 1], [1, 2]), "at most 2 of Café's"),
        (decide("offer", partner=1), "pairs"),
    ],
)
def test_a_faulty_offer_is_refused_with_its_cause(action, reason):
    with pytest.raises(IllegalMove, match=reason):
        street(offer(0, [0, 0]), action)


def test_each_move_has_one_line_with_its_message():
    board = street(offer(1, [0, 0], [1, 0], message="Swap?"), decide("reject", message="No."), PASS)
    lines = GAME.presenter.lines(board.view("player_2"), 0)
    assert [(line.step, line.text, line.message) for line in lines] == [
        (0, "Offered you “Supply the café” for “Stop selling cakes to take away”", "Swap?"),
        (1, "Rejected Bakery’s offer", "No."),
        (2, "Passed", None),
    ]


def test_the_partner_is_shown_what_an_offer_changes():
    effect = street(offer(1, [0, 0], [1, 1])).view("player_2").on_offer
    assert (str(effect.mine), str(effect.theirs)) == ("+9", "−7")
    assert {step.goal.name: step.change.amount for step in effect.steps} == {
        "A Friday night market": 0,
        "Fresh bread at the café": 12,
        "Evening wages": -3,
    }


def test_the_form_ignores_a_dropped_partners_ticks_and_enter_decides_nothing():
    read, typed = GAME.presenter.read_form, {"partner": "2", "add-1-0": "1"}
    assert read(street().view("player_1"), {**typed, "add-2-1": "1"})["added"] == [(2, 1)]
    with pytest.raises(IllegalMove, match="Tick at least one"):
        read(street().view("player_1"), typed)
    with pytest.raises(IllegalMove, match="Accept or Reject"):
        read(street(offer(1, [0, 0])).view("player_2"), {"message": "Hm"})


def test_a_board_comes_as_a_slug_a_document_bare_keys_or_knobs():
    def scenario(**chosen):
        return Board("commitment", **chosen).config.scenario

    assert scenario(scenario="river").commitments_per_player == (5,) * 10
    assert scenario(**PAIR) == scenario(scenario=PAIR) != scenario()
    five = scenario(generate={"players": 5, "seed": 3})
    assert len(five.commitments_per_player) == 5
    assert scenario(generate={"players": 5, "seed": 3}) == five != scenario(generate={"players": 5})


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ({"generate": {"players": 11}}, "generate.players"),
        ({"generate": {"colour": 1}}, "generate.colour"),
        ({"generate": []}, "generate"),
        ({"generate": {}, "scenario": "river"}, "only one of"),
        ({"turn_order": [0]}, "commitments_per_player"),
        ({"scenario": "sea"}, "not one of market-street, river"),
    ],
)
def test_faulty_settings_are_named(chosen, reason):
    with pytest.raises(BadConfig, match=reason):
        Board("commitment", **chosen)


def test_only_a_small_game_has_an_exact_benchmark():
    assert GAME.presenter.benchmark(street().view(None)).payoffs["player_1"] > 0
    assert (
        GAME.presenter.benchmark(Board("commitment", scenario="river").view(None)).payoffs is None
    )
    facts = {fact.label: fact.value for fact in GAME.appraise(SHIPPED["river"])}
    assert facts["Exact play"].startswith("Too large")


@pytest.mark.parametrize("slug", SHIPPED)
def test_every_shipped_commitment_serves_a_goal(slug):
    board = SHIPPED[slug]
    needed = {each for goal in board.goals for each in goal.requires}
    assert len(needed) == sum(board.commitments_per_player)


def test_the_quick_estimates_agree_with_the_exact_payoffs():
    board, made = SHIPPED["market-street"], frozenset({(2, 0)})
    before, found = payoffs(board, made), list(prospects(board, made, 1))
    for each in found:
        after = payoffs(board, made.union(each.added))
        exact = [float(after[side] - before[side]) for side in (1, each.partner)]
        assert [each.mine, each.theirs] == pytest.approx(exact)
    scorer = scorer_of(board)
    legal = {mask for p in range(4) for mask in offer_masks(board, scorer.mask(made), 1, p)}
    assert {scorer.mask(frozenset(each.added)) for each in found} == legal - {0}


def test_the_reference_paths_replay_to_their_payoffs(reference_data):
    lines = (reference_data / "commitment_cases.jsonl").read_text().splitlines()
    assert len(lines) == 10
    for case in map(json.loads, lines):
        board = Board("commitment", **case["game"])
        for step in case["exact"]["path"]:
            assert board.mover == f"player_{step['proposer'] + 1}"
            board.play(PASS if step["partner"] is None else offer(step["partner"], *step["added"]))
            if board.state.offer:
                board.play(ACCEPT)
        paid = [float(payoff) for payoff in board.outcome.payoffs.values()]
        assert paid == pytest.approx(case["exact"]["payoff"], abs=1e-6)
