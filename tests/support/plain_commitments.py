"""The commitment game's definitions written out plainly: slow, and a check on the quick code."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import log, sqrt


def plain_value(board, made, player, lens="myopic"):
    total = Fraction(0)
    for goal in board.goals:
        value, owed = Fraction(goal.values[player]), set(goal.requires) - made
        progress = 1 - Fraction(len(owed), len(goal.requires))
        if goal.type == "linear" or not owed:
            total += value * progress
        if lens == "optimistic" and value > 0:
            total += value * (1 - progress)
        if lens == "pessimistic" and value < 0 and owed:
            blockers = [other for other, _ in owed if other != player and goal.values[other] < 0]
            total += 0 if blockers else value
    return total


def plain_payoffs(board, made):
    return tuple(plain_value(board, made, p) for p in range(len(board.commitments_per_player)))


def plain_offers(board, made, proposer, partner):
    def side(player):
        for digits in product((0, 1), repeat=board.commitments_per_player[player]):
            new = frozenset((player, index) for index, digit in enumerate(digits) if digit)
            if len(new) <= board.max_new_per_side and not new & made:
                yield new

    if partner == proposer:
        return list(side(proposer))
    return [own | theirs for own, theirs in product(side(proposer), side(partner))]


def plain_best_offer(board, made, proposer, partner, lens):
    floor = plain_value(board, made, partner, lens)
    acceptable = [
        offer
        for offer in plain_offers(board, made, proposer, partner)
        if plain_value(board, made | offer, partner, lens) >= floor
    ]
    return max(reversed(acceptable), key=lambda o: plain_value(board, made | o, proposer, lens))


def plain_search(board, made, first_turn, lens):
    """The partner whom the tree search picks. A node is the partners chosen so far."""
    last = len(board.turn_order) - 1
    partners = range(len(board.commitments_per_player))[::-1]
    scores = {(): []}

    def bound(node, mover):
        mean = sum(score[mover] for score in scores[node]) / len(scores[node])
        return mean + 10 * sqrt(log(len(scores[node[:-1]])) / len(scores[node]))

    for _ in range(50):
        node, state = (), made
        while node in scores and (turn := first_turn + len(node)) <= last:
            mover, children = board.turn_order[turn], [(*node, p) for p in partners]
            untried = [child for child in children if child not in scores]
            node = untried[0] if untried else max(children, key=lambda c: bound(c, mover))
            used = "myopic" if turn == last else lens
            state |= plain_best_offer(board, state, mover, node[-1], used)
        for depth in range(len(node) + 1):
            scores.setdefault(node[:depth], []).append(plain_payoffs(board, state))
    return max(partners, key=lambda partner: len(scores[partner,]))


def plain_solve(board):
    """The payoff, and each turn's proposer, partner and added commitments."""

    @cache
    def play(turn, made):
        if turn == len(board.turn_order):
            return plain_payoffs(board, made), ()
        proposer = board.turn_order[turn]
        passed, rest = play(turn + 1, made)
        best, path = passed, ((proposer, None, frozenset()), *rest)
        for partner in range(len(board.commitments_per_player)):
            for offer in plain_offers(board, made, proposer, partner):
                payoff, rest = play(turn + 1, made | offer)
                if payoff[partner] >= passed[partner] and payoff[proposer] > best[proposer]:
                    best, path = payoff, ((proposer, partner, offer), *rest)
        return best, path

    return play(0, frozenset())
