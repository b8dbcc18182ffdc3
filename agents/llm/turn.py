from games.models import Seat


def act_by_model(seat: Seat) -> None:
    raise NotImplementedError
