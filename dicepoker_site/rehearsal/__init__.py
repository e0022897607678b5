"""Simulated players that use a site over real HTTP and WebSockets. Needs no Django."""

from dicepoker_site.rehearsal.browser import RehearsalError
from dicepoker_site.rehearsal.players import Plan, rehearse
from dicepoker_site.rehearsal.report import Move, Report

__all__ = ["Move", "Plan", "RehearsalError", "Report", "rehearse"]
