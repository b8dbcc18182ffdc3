"""Playing games through the rules alone, with no database."""

from games.rules.luck import Luck
from games.rules.registry import GAMES


class Board:
    def __init__(self, name, seed=1, **chosen):
        self.game = GAMES[name]
        self.config = self.game.configure(chosen, self.game.friendly(Luck(1)))
        self.state = self.game.start(self.config, seed)

    @property
    def mover(self):
        return self.game.prompted(self.state)[0]

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    def play(self, *actions):
        for raw in actions:
            action = self.game.parse(self.state, self.mover, raw)
            self.state = self.game.apply(self.state, self.mover, action)
        return self

    def view(self, role):
        return self.game.view(self.state, role)

    def seen(self, role):
        return self.view(role).game_state()


def play_out(game, config, seed, choose):
    """Each (state, role, action) of a game in which ``choose(view)`` moves, and the last state."""
    state, steps = game.start(config, seed), []
    while roles := game.prompted(state):
        assert len(steps) < 1000, "The game does not end."
        action = game.parse(state, roles[0], choose(game.view(state, roles[0])).raw())
        steps.append((state, roles[0], action))
        state = game.apply(state, roles[0], action)
    return steps, state


def split(alice, bob, **more):
    return {"alice_gain": alice, "bob_gain": bob, **more}


def price(amount, **more):
    return {"product_price": amount, **more}


def decide(decision, **more):
    return {"decision": decision, **more}


def counter(amount, **more):
    return decide("RejectOffer", product_price=amount, **more)
