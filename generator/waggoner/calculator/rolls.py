"""Plain dice, which need no project."""

from typing import NamedTuple

from waggoner.calculator.answers import random_faces
from waggoner.calculator.odds import Odds
from waggoner.language.dice import Dice, parse_dice
from waggoner.language.dice_odds import ways
from waggoner.problems import Fault, Refusal


class Roll(NamedTuple):
    dice: str
    total: int
    faces: list[int]


def roll_dice(dice: Dice, seed: int | None) -> Roll:
    total, faces = dice.roll(random_faces(seed))
    return Roll(dice.text, int(total), faces)


def roll(dice: str, *, seed: int | None = None) -> Roll:
    try:
        return roll_dice(parse_dice(dice), seed)
    except Fault as fault:
        raise Refusal(str(fault), "dice") from None


def odds(dice: str) -> Odds:
    try:
        return Odds(ways(parse_dice(dice)))
    except Fault as fault:
        raise Refusal(str(fault), "dice") from None
