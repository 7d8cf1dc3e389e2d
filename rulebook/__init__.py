"""The rules of the campaign in plain Python: no Django, no clock, no I/O beyond `data/`.

`rulebook.turn.play_turn` is the front door: state, rules and dice in; new state and events out.
"""
