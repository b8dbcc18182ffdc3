"""A simulated disputant, whose offers do not depend on what is said."""

from decimal import Decimal
from random import Random

from agents.strategies.in_kind.player import InKind
from games.rules.luck import Luck
from games.rules.multi_issue.asking import nearest_paying
from games.rules.multi_issue.frontier import frontier
from games.rules.multi_issue.terms import terms_for
from games.rules.roles import index_of
from tests.support.playing import Board, decide

SAYINGS = {
    "interests": (
        "What matters most to you?",
        "I'm worried about how this ends.",
        "This must be hard on you.",
        "Let's find a way that suits us both.",
    ),
    "neutral": ("Here is my offer.",),
    "rights": ("I'm entitled to this.", "You promised.", "It's only fair.", "The law is clear."),
    "power": ("Agree, or else.", "You'll regret this.", "I'll walk away.", "Last chance."),
}


def dispute(slug, role, kind, seed):
    """The player's gain and the agent's, over their BATNAs.

    It concedes evenly between two drawn shares, giving up first what it values least. It takes an
    offer as good as its own next, or any gain once it has no offers left.
    """
    random, board = Random(seed), Board("multi_issue", scenario=slug)
    first, last = random.uniform(0.75, 1), random.uniform(0.35, 0.6)
    game, scenario, side = board.game, board.config.scenario, index_of(role)
    mine = scenario.table(side)
    given = tuple(tuple((max(row) - w) / (max(row) - min(row)) for w in row) for row in mine)
    deals = frontier(mine, given)
    while not board.state.ending:
        view = board.view(board.mover)
        if board.mover != role:
            board.play(InKind().act(game, view, Luck(seed)).raw())
            continue
        made = view.max_offers - view.mine.offers_left
        share = Decimal(first + (last - first) * made / (view.max_offers - 1))
        deal = nearest_paying(deals, view.batna + (view.best - view.batna) * share)
        least = deal.first if view.mine.offers_left else view.batna + 1
        if view.on_offer is not None and view.on_offer >= least:
            board.play(game.accept(view).raw())
        elif view.mine.offers_left:
            words = SAYINGS[kind][made % len(SAYINGS[kind])]
            board.play(decide("offer", terms=terms_for(view.issues, deal.deal), message=words))
        else:
            board.play(decide("walk_away"))
    claimed = [board.outcome.terms[f"value_claimed_player_{n}"] for n in (1, 2)]
    return claimed[side], claimed[1 - side]
