from django.db import models


class Aid(models.TextChoices):
    """Help that an unrated match may offer. The layers above provide it."""

    PREPARATION = "preparation", "A preparation sheet"
    SUGGESTION = "suggestion", "A suggested move and message"
    OPTIONS = "options", "Options with their gains and risks"
    COACH = "coach", "A preparation coach"
    BACKTABLE = "backtable", "A backtable stakeholder"
    MEDIATOR = "mediator", "A mediator"
    DEBRIEF = "debrief", "The debrief"
    DEBRIEF_COACH = "debrief_coach", "A debrief coach"
