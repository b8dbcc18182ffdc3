import json
from decimal import Decimal
from itertools import permutations, product
from random import Random

import pytest

from games.rules.errors import BadConfig
from games.rules.multi_issue.frontier import frontier
from games.rules.registry import GAMES
from games.rules.scored.scenario import score
from tests.support.playing import Board, decide
from tests.support.two_party import answer, sale

GAME = GAMES["multi_issue"]
SUPPLIES = ("Food", "Water", "Firewood")


def drawn(slug, seed):
    """The counts, and each side's points for one item."""
    scenario = Board("multi_issue", seed, scenario=slug).state.config.scenario
    values = (
        tuple(issue.points[party.name][0] for issue in scenario.issues)
        for party in scenario.parties
    )
    return tuple(issue.count for issue in scenario.issues), *values


def appraisal(scenario):
    return {fact.label: fact.value for fact in GAME.appraise(scenario)}


@pytest.mark.parametrize("seed", range(20))
def test_the_frontier_is_what_listing_every_deal_finds(seed):
    dice = Random(seed)
    sizes = [dice.randint(2, 4) for _ in range(4)]
    first, second = (
        [[Decimal(dice.randint(-3, 9)) for _ in range(size)] for size in sizes] for _ in range(2)
    )
    pairs = {(score(first, d), score(second, d)) for d in product(*map(range, sizes))}
    best = {p for p in pairs if not any(q != p and q[0] >= p[0] and q[1] >= p[1] for q in pairs)}
    found = frontier(first, second)
    assert [point[:2] for point in found] == sorted(best, reverse=True)
    assert all((score(first, p.deal), score(second, p.deal)) == p[:2] for p in found)


def prices(count, steps, slope):
    issues = [
        {"name": f"Price {n}", "kind": "price", "low": 0, "high": steps, "step": 1}
        | {"points": {"Seller": [0, slope(n)], "Buyer": [slope(n), 0]}}
        for n in range(count)
    ]
    return {**sale(), "issues": issues}


def test_far_more_deals_than_could_be_listed_can_be_played():
    board = Board("multi_issue", scenario=prices(10, 20, lambda n: 20))
    facts = appraisal(board.config.scenario)
    assert facts["Possible deals"] == f"{21**10:,}"
    assert facts["Points on the Pareto frontier"] == "201"
    board.play(GAME.hold_out(board.view("player_1"), Decimal(80)).raw(), answer("accept", 1))
    assert board.outcome.payoffs == {"player_1": 100, "player_2": 100}


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ({"scenario": prices(5, 100, lambda n: 101**n)}, "over 100,000 comparisons"),
        ({"scenario": prices(2, 1000, lambda n: 1)}, "2,002 options .* limit is 1,500"),
        ({"scenario": {**sale(), "issues": [{**sale()["issues"][0], "step": 3.125}]}}, "cents"),
        ({"scenario": "chess"}, "not one of rental, used-piano"),
        ({"scenario": "rental", "draw": "pool"}, "three issues, all of items"),
        ({"max_offers": 31}, "max_offers"),
    ],
)
def test_what_cannot_be_played_is_refused(chosen, reason):
    with pytest.raises(BadConfig, match=reason):
        Board("multi_issue", **chosen)


def test_a_third_party_is_refused():
    three = prices(1, 5, lambda n: 5)
    three["parties"].append({"name": "Broker", "batna": 0})
    three["issues"][0]["points"]["Broker"] = [0, 1]
    with pytest.raises(BadConfig, match="two parties, and there are 3"):
        Board("multi_issue", scenario=three)


def test_the_appraisal_tells_an_author_what_there_is_to_gain():
    facts = appraisal(GAME.shipped()["contract"])
    assert facts["Gain from trading, over meeting halfway"] == "40 points"
    natures = [facts[name] for name in ("Fee", "Code", "Training")]
    assert natures == ["Distributive", "Integrative", "Compatible"]
    hopeless = sale()
    hopeless["parties"][0]["batna"] = 60
    assert appraisal(GAME.scenario_type(**hopeless))["A deal is possible"].startswith("No")


@pytest.mark.parametrize("slug", GAME.shipped())
def test_a_shipped_scenario_has_its_words_and_room_for_a_deal(slug):
    scenario = GAME.shipped()[slug]
    assert all((scenario.story, *(party.brief for party in scenario.parties)))
    assert appraisal(scenario)["A deal is possible"] == "Yes"


def test_a_generated_pool_keeps_deal_or_no_deals_constraints():
    pools = [drawn("item-split", seed) for seed in range(300)]
    assert len(set(pools)) > 200
    assert {sum(counts) for counts, _, _ in pools} == {5, 6, 7}
    for counts, ones, others in pools:
        for values in (ones, others):
            assert sum(count * value for count, value in zip(counts, values, strict=True)) == 10
        assert all(map(max, ones, others))
        assert any(map(min, ones, others))


@pytest.mark.parametrize("slug", ["campsite", "item-split"])
def test_the_recorded_settings_hold_the_draw_and_start_the_same_match(slug):
    for seed in range(10):
        board = Board("multi_issue", seed, scenario=slug)
        recorded = GAME.as_drawn(board.config, seed)
        assert recorded == board.state.config == GAME.start(recorded, seed).config


def test_a_document_is_not_drawn_because_the_settings_before_it_were():
    campsite = Board("multi_issue", scenario="campsite").config
    assert GAME.configure({"scenario": sale()}, campsite).draw == "nothing"


@pytest.fixture(scope="module")
def campsite_seeds():
    return {drawn("campsite", seed)[1:]: seed for seed in range(400)}


def test_the_campers_priorities_are_drawn_apart(campsite_seeds):
    assert set(campsite_seeds) == set(product(permutations((5, 4, 3)), repeat=2))


def test_casinos_dialogues_replay_to_their_points(reference_data, campsite_seeds):
    dialogues = json.loads((reference_data / "casino.json").read_text(encoding="utf-8"))
    assert len(dialogues) == 206
    for dialogue in dialogues:
        people = dialogue["participant_info"]
        roles = dict(zip(people, ("player_1", "player_2"), strict=True))
        ranks = [{v: k for k, v in person["value2issue"].items()} for person in people.values()]
        worth = {"High": 5, "Medium": 4, "Low": 3}
        seed = campsite_seeds[tuple(tuple(worth[r[name]] for name in SUPPLIES) for r in ranks)]
        state = Board("multi_issue", seed, scenario="campsite", max_offers=30).state
        for said in dialogue["chat_logs"]:
            role = roles[said["id"]]
            share = said["task_data"].get("issue2youget" if role == "player_1" else "issue2theyget")
            moves = {
                "Submit-Deal": decide("offer", terms={k: int(n) for k, n in (share or {}).items()}),
                "Accept-Deal": answer("accept", state.open_id),
                "Reject-Deal": answer("reject", state.open_id),
                "Walk-Away": decide("walk_away"),
            }
            if said["text"] in moves:
                state = GAME.apply(state, role, GAME.parse(state, role, moves[said["text"]]))
        scored = {roles[who]: them["outcomes"]["points_scored"] for who, them in people.items()}
        assert GAME.outcome(state).payoffs == scored
