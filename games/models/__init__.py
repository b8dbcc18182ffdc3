from games.models.matches import Match, Move, Seat
from games.models.players import Player
from games.models.upkeep import Lock, Pulse
from games.models.waiting import Invitation, Ticket

__all__ = ["Invitation", "Lock", "Match", "Move", "Player", "Pulse", "Seat", "Ticket"]
