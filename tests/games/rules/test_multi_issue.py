from decimal import Decimal
from itertools import product

import pytest

from agents.strategies.baselines import BASELINES
from games.rules.errors import IllegalMove
from games.rules.luck import Luck
from games.rules.multi_issue.preferences import questions, statements
from games.rules.registry import GAMES
from tests.support.playing import Board, decide, play_out
from tests.support.two_party import answer, differing, offer, sale, signal

GAME = GAMES["multi_issue"]
SELLER, BUYER = "player_1", "player_2"
FULL = offer(150, "Friday", 2)


def table(**chosen):
    return Board("multi_issue", **{"scenario": sale(), **chosen})


def by(board, role, raw):
    """A move by either seat, prompted or not."""
    board.state = GAME.apply(board.state, role, GAME.parse(board.state, role, raw))
    return board


def lines(board, role):
    return [line.text for line in GAME.presenter.lines(board.view(role), 0)]


def test_a_deal_is_scored_and_measured():
    board = table().play(FULL, answer("accept", 1))
    assert board.outcome.payoffs == {SELLER: 37, BUYER: 22}
    assert board.outcome.terms == {
        "value_claimed_player_1": 17,
        "value_claimed_player_2": -3,
        "claim_share_player_1": Decimal("1.214285714"),
        "claim_share_player_2": Decimal("-0.214285714"),
        "value_created": 59,
        "best_value_created": 84,
        # The nearest efficient deal pays 49 and 35.
        "distance_to_frontier": Decimal("17.691806013"),
    }
    assert board.outcome.efficiency == round(Decimal(14) / 39, 9)
    debrief = GAME.view(board.state, BUYER, reveal=True).debrief
    assert debrief.is_better_for_both
    assert debrief.comparison[1:] == [
        ("Delivery", "Friday", "Monday"),
        ("Chairs", "2 to you, 2 to them", "0 to you, 4 to them"),
    ]
    assert debrief.stakes.nash[:2] == (39, 45)


def test_an_efficient_deal_has_no_better_one():
    board = table().play(offer(150, "Monday", 4), answer("accept", 1))
    assert (board.outcome.terms["distance_to_frontier"], board.outcome.efficiency) == (0, 1)
    assert GAME.view(board.state, SELLER, reveal=True).debrief.better is None


def test_walking_away_and_the_clock_pay_the_batnas():
    board = table().play(FULL)
    late = GAME.outcome(GAME.abandon(board.state, "timeout"))
    for outcome in (late, by(board, SELLER, decide("walk_away")).outcome):
        assert outcome.payoffs == {SELLER: 20, BUYER: 25}
        assert outcome.terms["value_claimed_player_1"] == outcome.efficiency == 0


def test_either_may_move_and_the_other_then_owes_an_answer():
    board = table()
    assert (GAME.awaiting(board.state), board.mover) == ((SELLER, BUYER), SELLER)
    assert by(board, BUYER, FULL).mover == by(board, BUYER, FULL).mover == SELLER
    assert board.play(answer("reject", 2)).mover == BUYER


@pytest.mark.parametrize(
    ("moves", "offer_id", "reason"),
    [
        ([], 1, "no offer to accept yet"),
        ([(SELLER, FULL), (SELLER, FULL)], 1, "Offer 1 was replaced by offer 2"),
        ([(SELLER, FULL), (BUYER, FULL)], 1, "Offer 1 was replaced by offer 2"),
        ([(SELLER, FULL), (BUYER, answer("reject", 1))], 1, "Offer 1 was rejected"),
        ([(SELLER, offer(150))], 1, "leaves Delivery and Chairs open"),
        ([(BUYER, FULL)], 1, "your own"),
        *(([(SELLER, FULL)], wrong, "the latest is 1") for wrong in (None, 0, 2, True, "1")),
    ],
)
def test_only_their_open_complete_offer_can_be_accepted(moves, offer_id, reason):
    board = table()
    for role, raw in moves:
        by(board, role, raw)
    with pytest.raises(IllegalMove, match=reason):
        by(board, BUYER, answer("accept", offer_id))


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({}, "at least one issue"),
        ({"Colour": 1}, "one of: Price, Delivery, Chairs"),
        ({"Price": 150, "price": 200}, "twice"),
        ({"Delivery": 0}, "one of: Monday, Friday"),
        *(({"Price": p}, "100 to 200, in steps of 12.5") for p in (101, 212.5, "150", 10**400)),
        *(({"Chairs": n}, "whole number from 0 to 4") for n in (5, -1, 1.5, True)),
    ],
)
def test_wrong_terms_are_named(terms, reason):
    with pytest.raises(IllegalMove, match=reason):
        table().play({"decision": "offer", "terms": terms})


def test_the_last_offer_can_be_answered_and_then_nothing_is_left():
    board = table(max_offers=1).play(FULL, FULL)
    with pytest.raises(IllegalMove, match="no offers left"):
        board.play(FULL)
    assert board.play(answer("reject", 2)).outcome.ending == "no_deal"
    assert table(max_offers=1).play(FULL, offer(100)).outcome.ending == "no_deal"


def test_a_side_without_offers_is_not_waited_for():
    board = table(max_offers=2).play(FULL, answer("reject", 1), FULL, answer("reject", 2))
    assert board.mover == board.play(offer(100)).mover == BUYER


def test_the_form_counts_items_from_its_own_side():
    typed = {"issue_0": "$112.50", "issue_1": "", "issue_2": "3", "offer_id": "1"}
    board = table().play(FULL)
    board.play(GAME.presenter.read_form(board.view(BUYER), typed))
    assert board.seen(SELLER)["open_offer"]["terms"] == {"Price": 112.5, "Chairs": 1}
    assert lines(board, SELLER)[1] == (
        "Offer 2 · Price: $112.50 · Delivery: left open · Chairs: 1 to you, 3 to them"
    )


def test_menus_replace_free_text():
    board = table(menu_only=True).play(offer(150, message="Psst"))
    assert not board.config.chat_allowed
    assert "Psst" not in board.state.model_dump_json()
    assert lines(board.play(decide("emote", emotion="angry")), None)[1] == "😠 Looks angry"
    with pytest.raises(IllegalMove, match=r"offer, accept, reject, walk_away\.$"):
        table().play(signal("ask", "most"))


def test_everything_on_the_menus_is_legal():
    board = table(menu_only=True)
    view = board.view(BUYER)
    for decision, menu in (("ask", questions(view.issues)), ("tell", statements(view.issues))):
        for n, preference in enumerate(menu):
            typed = {"decision": decision, "question": str(n), "statement": str(n)}
            action = GAME.parse(board.state, BUYER, GAME.presenter.read_form(view, typed))
            assert action.preference == preference


@pytest.mark.parametrize("slug", BASELINES)
@pytest.mark.parametrize(
    ("question", "truth"),
    [
        (signal("ask", "most"), "I care most about Price"),
        (signal("ask", "least"), "I care least about Chairs"),
        (
            signal("ask", "more", issue="Chairs", other="Delivery"),
            "I care more about Delivery than Chairs",
        ),
        (signal("ask", "best", issue="Chairs"), "On Chairs, my first choice is 4 for me"),
    ],
)
def test_a_baseline_answers_truthfully_and_the_turn_goes_back(slug, question, truth):
    board = table(menu_only=True).play(question)
    board.play(BASELINES[slug].act(GAME, board.view(board.mover), Luck(1)).raw())
    assert (lines(board, SELLER)[1], board.mover) == (truth, SELLER)


def test_signals_are_limited_but_an_answer_is_free():
    board = table(menu_only=True).play(*[decide("emote", emotion="sad")] * 20)
    by(board, BUYER, signal("ask", "most"))
    with pytest.raises(IllegalMove, match="used all 20"):
        board.play(signal("tell", "least", issue="Price"))
    board.play(signal("tell", "most", issue="Price"))
    with pytest.raises(IllegalMove, match="used all 20"):
        board.play(signal("tell", "most", issue="Price"))


def test_an_ask_keeps_to_their_offer_where_it_can():
    view = table().play(offer(200, "Monday", 3)).view(BUYER)
    terms = GAME.hold_out(view, Decimal(11)).terms
    assert terms == {"Price": 162.5, "Delivery": "Monday", "Chairs": 3}


@pytest.mark.parametrize("menu_only", [False, True])
def test_every_pairing_of_baselines_ends_without_a_loss(menu_only):
    hopeless = sale()
    hopeless["parties"][1]["batna"] = 1000
    for scenario in (*GAME.shipped(), hopeless):
        config = table(scenario=scenario, menu_only=menu_only, max_offers=3).config
        for seed, pair in enumerate(product(BASELINES.values(), repeat=2)):
            at = dict(zip((SELLER, BUYER), pair, strict=True))
            _, last = play_out(
                GAME, config, seed, lambda v, at=at: at[v.role].act(GAME, v, Luck(1))
            )
            terms = GAME.outcome(last).terms
            assert min(terms["value_claimed_player_1"], terms["value_claimed_player_2"]) >= 0


@pytest.mark.parametrize(("role", "hidden"), [(SELLER, "Buyer"), (BUYER, "Seller")])
def test_the_other_table_changes_nothing_that_a_seat_sees_or_would_play(role, hidden):
    def known(board):
        view = board.view(role)
        onlooker = board.view(None).game_state()
        return view.game_state(), GAME.standing(view), GAME.candidates(view), onlooker

    one, two = (table(scenario=s, menu_only=True).play(FULL, FULL) for s in differing(hidden))
    assert known(one) == known(two)
    assert GAME.view(one.state, role, reveal=True) != GAME.view(two.state, role, reveal=True)
