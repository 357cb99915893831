"""Filters and tags for the admin's templates. The settings make them built in."""

from django import template

from solver import wording
from solver.wordlists import coverage

register = template.Library()
register.filter(wording.counted)
register.filter(wording.figure)
register.simple_tag(coverage.staleness, name="stale_history")
