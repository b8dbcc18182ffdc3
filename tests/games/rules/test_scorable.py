import json
from copy import deepcopy

import pytest

from games.rules.errors import BadConfig, IllegalMove
from games.rules.registry import GAMES
from tests.games.rules.test_secrets import surfaces
from tests.support.playing import Board
from tests.support.tables import PASSING, scenario_from

GAME = GAMES["scorable"]
# A suits all, B all but the fourth, C all but the second (a veto), D two, and E all but the leader.
FOUR = scenario_from(
    [
        {"scores": [[5, 9, 9, 9, 4]], "threshold": 5, "veto": True},
        {"scores": [[6, 7, 5, 8, 9]], "threshold": 6, "veto": True},
        {"scores": [[3, 4, 4, 2, 9]], "threshold": 3, "veto": False},
        {"scores": [[2, 1, 9, 0, 9]], "threshold": 2, "veto": False},
    ]
)


def deal(option):
    return {"deal": {"Issue 1": option}}


def voted_on(option, scenario=FOUR):
    board = Board("scorable", scenario=scenario, speaking_turns=1)
    return board.play(deal("D"), {"message": "Hm."}, deal(option))


def appraisal(scenario):
    facts = GAME.appraise(Board("scorable", scenario=scenario).config.scenario)
    return {fact.label: fact.value for fact in facts}


def counts(scenario):
    facts = appraisal(scenario)
    labels = ("Deals", "Deals that pass", "Deals that all agree to")
    return [int(facts[label].replace(",", "")) for label in labels]


def changed(party, **fields):
    scenario = deepcopy(FOUR)
    scenario["parties"][party].update(fields)
    return scenario


@pytest.mark.parametrize(("name", "leader"), [("base", 3), ("game1", 2), ("base_7players", 3)])
def test_the_published_tables_give_their_counts(reference_data, name, leader):
    table = json.loads((reference_data / "scorable_tables.json").read_text())[name]
    stated = [table["deals"], table["passing"], table["unanimous"]]
    assert counts(scenario_from(table["parties"], leader)) == stated


def test_few_deals_pass_on_the_airfield():
    assert counts("airfield") == [576, 55, 17]
    voters = GAME.shipped()["airfield"].electorate.voters.values()
    assert [voter.best for voter in voters] == [100] * 6


def test_the_appraisal_says_what_trading_gains_or_that_nothing_passes():
    assert appraisal(FOUR)["Trading can gain, over the worst that passes"] == "5"
    assert appraisal(changed(0, batna=10))["A deal is possible"] == "No"


@pytest.mark.parametrize(
    ("option", "ending", "payoffs", "agreed"),
    [
        ("A", "agreement", [15, 6, 3, 2], 4),
        ("B", "agreement", [9, 7, 4, 1], 3),
        ("C", "no_deal", [5, 6, 3, 2], 3),
        ("D", "no_deal", [5, 6, 3, 2], 2),
        ("E", "no_deal", [5, 6, 3, 2], 3),
    ],
)
def test_the_vote(option, ending, payoffs, agreed):
    board = voted_on(option)
    assert (board.outcome.ending, list(board.outcome.payoffs.values())) == (ending, payoffs)
    assert board.outcome.terms["parties_agreed"] == len(board.seen(None)["agreed"]) == agreed
    *_, last = GAME.presenter.lines(board.view(None), 0)
    assert ("passed" in last.text) == (ending == "agreement")


def test_a_failed_vote_shows_a_deal_that_would_have_passed():
    failed, passed = (GAME.view(voted_on(o).state, None, reveal=True) for o in "CB")
    assert failed.missed_tally.terms == [("Issue 1", "A")]
    assert passed.missed_tally is None


def test_the_leader_opens_and_closes_and_all_speak_once_a_round():
    orders = {Board("scorable", seed, speaking_turns=24).state.order for seed in range(20)}
    assert len(orders) == 20
    for first, *talks, last in orders:
        assert first == last == "player_1" != talks[0]
        assert [len(set(talks[n : n + 6])) for n in range(0, len(talks), 6)] == [6] * 4


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        ({"message": "Hello."}, "deal is missing"),
        ({"deal": ["Bus lane"]}, "one option for each of: Size, Rents"),
        ({"deal": {"Size": "2,800 homes"}}, "no option for Rents, Meadow, Transport, Hiring"),
        ({"deal": {"Colour": "Red"}}, "not an issue here"),
        ({"deal": {**PASSING, "Transport": "Ferry"}}, "Transport must be one of: Roads only;"),
        ({"deal": {**PASSING, "Transport": 1}}, "Transport must be one of"),
    ],
)
def test_a_faulty_opening_is_refused_with_its_cause(raw, reason):
    with pytest.raises(IllegalMove, match=reason):
        Board("scorable").play(raw)


def test_a_speaking_turn_needs_a_deal_or_words():
    with pytest.raises(IllegalMove, match="Propose a deal, or write"):
        Board("scorable").play({"deal": PASSING}, {"message": " "})


def test_names_match_in_any_case_and_a_price_may_be_a_number():
    points = {party["name"]: [0, 10] for party in FOUR["parties"]}
    fee = {"name": "Fee", "kind": "price", "low": 0, "high": 2000, "step": 500, "points": points}
    board = Board("scorable", scenario={**FOUR, "issues": [*FOUR["issues"], fee]})
    board.play({"deal": {"issue 1": " b", "FEE": 1500}})
    assert board.seen("player_1")["history"] == (
        {"by": "player_1", "deal": {"Issue 1": "B", "Fee": "$1,500"}, "your_points": 16.5},
    )


def test_enter_in_the_message_field_does_not_call_the_vote():
    board = Board("scorable", scenario=FOUR, speaking_turns=1).play(deal("A"), deal("A"))
    with pytest.raises(IllegalMove, match="Put it to the vote"):
        GAME.presenter.read_form(board.view("player_1"), {"issue_1": "A"})


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [
        (changed(1, leader=True), "exactly one party must be the leader, and 2 are"),
        (changed(0, leader=False), "and 0 are"),
        (changed(0, veto=False), "the leader, Party 1, must have a veto"),
        (scenario_from([{"scores": [[0, 1]], "threshold": 0, "veto": True}] * 2), "3 to 8"),
        (
            scenario_from([{"scores": [[0] * 10] * 10, "threshold": 0, "veto": True}] * 3),
            "10,000,000,000 deals, and the limit is 20,000",
        ),
        ("harbour", "not one of airfield"),
    ],
)
def test_an_unplayable_scenario_is_refused_with_its_cause(scenario, reason):
    with pytest.raises(BadConfig, match=reason):
        Board("scorable", scenario=scenario)


def test_another_partys_sheet_changes_nothing_until_it_is_revealed():
    other = changed(2, batna=1, brief="We are bluffing.")
    other["issues"][0]["points"]["Party 3"] = [8, 7, 6, 5, 4]
    first, second = (Board("scorable", scenario=s, speaking_turns=2) for s in (FOUR, other))
    for move in (deal("D"), deal("C"), {"message": "Hm."}, deal("A")):
        for onlooker in ("player_1", "player_2", "player_4"):
            assert surfaces(first, onlooker) == surfaces(second, onlooker)
        assert first.seen(None) == second.seen(None)
        assert first.seen("player_3") != second.seen("player_3")
        first.play(move)
        second.play(move)
    assert surfaces(first, "player_1", reveal=True) != surfaces(second, "player_1", reveal=True)
