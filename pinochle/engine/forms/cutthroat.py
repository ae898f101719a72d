"""Cutthroat: three players, each a side of one."""

from .contract import ContractHand


class CutthroatHand(ContractHand):
    TABLE = ("S", "W", "E")
