"""Filters and tags for the admin's templates. The settings make them built in."""

from django import template
from django.conf import settings

from solver.english import counted
from solver.language.formats import figure
from solver.wordlists import coverage, sync

register = template.Library()
register.filter(counted)
register.filter(figure)
register.simple_tag(coverage.staleness, name="stale_history")
register.simple_tag(sync.is_daily, name="fetches_daily")
register.simple_tag(lambda: settings.SYNC_DAILY, name="started_with_sync")
