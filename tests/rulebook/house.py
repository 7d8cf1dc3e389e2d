"""Any house rules that the rulebook accepts, with a leaning to the ends of each range."""

from fractions import Fraction

from hypothesis import strategies as st

from rulebook import house
from rulebook.dials import Choice, Flag, HitDice, Name, Numbers, Ratio, Several, Steps, Whole
from rulebook.refusal import Refusal
from rulebook.tables import presets, rules_for


def any_value(dial, chance):
    """A value within the dial's own limits. `chance` is a `random.Random`."""
    match dial:
        case Whole(least, most):
            near = min(most, max(least, chance.randint(-3, 12)))
            return chance.choice([least, most, near, near, chance.randint(least, most)])
        case Ratio(least, most):
            between = Fraction(chance.randint(1, 24), chance.choice([2, 3, 7, 20]))
            between = min(Fraction(most), max(Fraction(least), between))
            return chance.choice([least, most, str(between)])
        case Flag():
            return chance.random() < 0.5
        case Choice():
            option = chance.choice(dial.options)
            return option and str(option)
        case Several():
            return [option for option in dial.options if chance.random() < 0.5]
        case Name():
            return f"Дружина <b>=1+{chance.randrange(10**6)} ⚔️"
        case HitDice():
            return f"{chance.randint(1, 9)}+1"
        case Numbers(each, least, most):
            return [any_value(each, chance) for _ in range(chance.randint(least, min(most, 4)))]
        case Steps((at, threshold), (gives, outcome), least):
            bounds = set()
            for _ in range(chance.randint(0, 4)):
                bounds.add(any_value(threshold, chance))
            while len(bounds) + dial.are_bands < least:
                bounds.add(any_value(threshold, chance))
            bounds = sorted(bounds, key=Fraction) + [None] * dial.are_bands
            return [{at: bound, gives: any_value(outcome, chance)} for bound in bounds]


def any_rules(chance, troops):
    """Batches of changes are tried in turn, and those that are refused are left out."""
    preset, rules, kept = chance.choice(presets()), None, {}
    paths = [
        path
        for path in house.values_of(rules_for())
        if not house.is_troops(path) or path.split(".")[1] in troops
    ]
    for _batch in range(14):
        tried = {p: any_value(house.dial_of(p), chance) for p in chance.sample(paths, 12)}
        try:
            rules = house.checked_rules(preset, "platoon", house.as_changes(preset, kept | tried))
        except Refusal:
            continue
        kept |= tried
    return rules or rules_for(preset)


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(), max_size=8)
    | st.sampled_from(["1/0", "1e999999999", "٣", "1/3", "9" * 5000, "rout", "\x00", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["up_to", "value", "share", "br", "", "x"]), inner)
    ),
    max_leaves=6,
)
