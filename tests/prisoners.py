"""Loading the dice of a questioning."""

from dataclasses import replace
from unittest.mock import patch

from rulebook.realm import prisoners
from rulebook.realm.prisoner_table import Answer


def prisoners_answer(answer, *knows):
    """Fix what every prisoner does, and the topics that he knows if any are given."""
    honest = prisoners.roll_questioning

    def roll(*args):
        asked = honest(*args)
        return replace(asked, answer=Answer(answer), knows=knows or asked.knows)

    return patch.object(prisoners, "roll_questioning", roll)
