"""The same bargaining game as one oTree live page. It sends bare JSON, and keeps no clock."""

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, ExtraModel, Page, models


class C(BaseConstants):
    NAME_IN_URL = "bargain"
    PLAYERS_PER_GROUP = 2
    NUM_ROUNDS = 1
    POT = 1000
    KEEPS = 0.99
    LAST_ROUND = 99


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    offer_round = models.IntegerField(initial=1)
    share = models.FloatField(initial=-1)
    is_over = models.BooleanField(initial=False)


class Player(BasePlayer):
    pass


class Move(ExtraModel):
    player = models.Link(Player)
    offer_round = models.IntegerField()
    share = models.FloatField()
    decision = models.StringField()
    message = models.LongStringField()


class Bargain(Page):
    @staticmethod
    def live_method(player, data):
        group, me = player.group, player.id_in_group
        is_open, proposer = group.share >= 0, 2 - group.offer_round % 2
        if group.is_over or (me == proposer) == is_open:
            return {me: {"error": "It is not your turn."}}
        if is_open and data.get("decision") in ("accept", "reject"):
            move = {"decision": data["decision"]}
        elif not is_open and 0 <= float(data["share"]) <= C.POT:
            move = {"share": float(data["share"]), "message": data.get("message", "")}
        else:
            return {me: {"error": "That is not a legal move."}}
        Move.create(player=player, offer_round=group.offer_round, **move)
        if not is_open:
            group.share = move["share"]
        elif move["decision"] == "accept":
            group.is_over, worth = True, C.KEEPS ** (group.offer_round - 1)
            group.get_player_by_id(proposer).payoff = group.share * worth
            player.payoff = (C.POT - group.share) * worth
        else:
            group.is_over = group.offer_round == C.LAST_ROUND
            group.offer_round, group.share = group.offer_round + 1, -1
        return {0: {**move, "by": me, "round": group.offer_round, "is_over": group.is_over}}


page_sequence = [Bargain]
