"""Recruits, from a player's request to their arrival."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Levy:
    serial: int
    domain: int
