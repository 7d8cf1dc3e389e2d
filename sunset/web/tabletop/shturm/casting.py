"""The builder's choice of which character a man is."""

from django import forms
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.tabletop.shturm.lists import Company, Man
from rulebook.tabletop.shturm.veterans import unfit
from sunset.knowledge.tabletop.characters import own_veterans
from sunset.words.tabletop import word
from tabletop.characters import new_character

_NEW = "new"


class CharacterField(forms.ChoiceField):
    """It offers the user's characters who are in service, and not elsewhere in the company."""

    def __init__(self, user: User, company: Company, man: Man | None = None) -> None:
        self.user, self.veterans = user, own_veterans(user)
        his = man.character if man and man.character in self.veterans else ""
        taken = {each.character for each in company.men()}
        offered = [
            (key, f"{word('shturm-rank', each.rank)} {each.name}")
            for key, each in self.veterans.items()
            if key == his or not (key in taken or each.retired)
        ]
        super().__init__(
            label=_("Character, who keeps his awards from game to game"),
            choices=[("", _("Not a character")), *offered, (_NEW, _("A new character"))],
            initial=his,
            required=False,
            widget=forms.RadioSelect,
            error_messages={
                "invalid_choice": _(
                    "Choose a character of your own who is in service, "
                    "and not in this company already."
                )
            },
        )

    def cast(self, man: Man, choice: str) -> Man:
        """The man as that character. A new one is stored, so call it as the list is saved."""
        if choice == _NEW:
            if not man.name:
                raise Refusal("shturm-character-unnamed")
            return replace(man, character=new_character(self.user, man.name, man.rank).key)
        if not choice:
            return man
        if refusal := next(unfit(man, self.veterans[choice]), None):
            raise refusal
        return replace(man, character=choice, name=self.veterans[choice].name)
