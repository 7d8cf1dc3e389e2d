"""A battle: a state machine that runs until it needs a choice.

`machine.play` is the only code that fights. A person or a plan (`tactics`) answers its questions,
so a battle played by hand, run by plans, replayed or simulated for odds is the same battle.
Sides are numbered 0 and 1, and their units and officers by their place in the `Setup`.
"""
