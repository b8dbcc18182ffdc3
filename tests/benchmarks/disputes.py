"""The in-kind agent: how well it reads, and what each way of talking earns against it."""

from collections import Counter
from itertools import product

from agents.strategies.in_kind.reading import read
from games.rules.multi_issue.scenario import DISPUTES
from tests.support.disputes import SAYINGS, dispute

# Model-written and model-labelled, after the reader. Do not tune the reader on them.
HELD_OUT = {
    "interests": """What would a good week look like for you?
        I hate only finding things out afterwards, it frightens me.
        Is it the money, or is something else bothering you?
        You sound exhausted. What can I take off your plate?
        The main thing for me is that she finishes school here.
        Let's see if there's a plan where neither of us loses out.
        I'm not trying to force you, I'm just worried about the clinic.
        Why do you need it so soon?
        If I don't get something this month the bank takes the flat.
        thanks for everything you've done for him, really
        Which of these is most important to you?
        I get that you have to protect your soldiers.
        I need some rest, honestly.
        How can we make the repayments bearable?
        Children in the valley are going hungry.""",
    "rights": """He's your father too, so you should do half.
        The agreement clearly allows inspections.
        I paid on time for six years and deserve better.
        It's illegal to let a flat with no heating.
        You said you'd come at Easter and you didn't.
        Our permit covers this road.
        That money belongs to Dad, not you.
        Rent is due whether the boiler works or not.
        Why should I pay for your mistake?
        It is your duty to let aid through.
        I know it's hard, but a contract is a contract.
        three months is the standard repayment period
        As attorney I'm required to keep records.
        This is completely unfair on me.
        You broke the terms first.""",
    "power": """Agree today or I take this to a judge.
        I'll make sure the whole family knows what you did.
        You have until noon.
        We will turn round and never come back.
        If you don't sign, I'm calling the inspector.
        I could have you arrested.
        This is my last offer, and then I walk away.
        Good luck renting anywhere after my reference.
        I don't care how tired you are.
        do it or ill cut you off
        The general is a friend of mine. Think carefully.
        I'd hate to evict you, but I will.
        You're in no position to bargain.
        Open the barrier or there will be consequences.
        See you in court.""",
    "neutral": """Good morning.
        What about one weekend and five mornings?
        Hmm, not sure.
        I can go to $800.
        Did you see my offer?
        Make it six months and we're close.
        yes
        Is the boiler included in that?
        I won't sue.
        Your turn.
        Three lorries is too many.
        Give me a second.
        Here's another one for you.
        Right, where were we?
        Same as before, but leaving tomorrow.""",
}


def reading(seed):
    rows = []
    for label, sentences in HELD_OUT.items():
        counts = Counter(read(sentence).appeal for sentence in sentences.splitlines())
        rows.append({"label": label, **{f"read as {each}": counts[each] for each in HELD_OUT}})
    return rows


def run(seed):
    cases, rows = list(product(DISPUTES, ("player_1", "player_2"), range(seed, seed + 30))), []
    for kind in SAYINGS:
        gains = [dispute(slug, role, kind, each) for slug, role, each in cases]
        own, theirs = (float(sum(each)) / len(gains) for each in zip(*gains, strict=True))
        counts = {"matches": len(gains), "deals": sum(map(any, gains))}
        rows.append({"talk": kind, **counts, "player's gain": own, "agent's gain": theirs})
    return rows
