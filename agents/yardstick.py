"""Lending the scripted baselines to the ratings, which may not import them."""

from agents.strategies.baselines import BASELINES
from games.ratings import yardstick

yardstick.BASELINES.update({slug: baseline.act for slug, baseline in BASELINES.items()})
