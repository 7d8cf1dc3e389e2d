from dataclasses import replace
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.http import QueryDict
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.people import create_account
from rulebook.names import clean_name
from sunset.exchange.archive_reading import MAX_ARCHIVE_BYTES, Archive, read_campaign
from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import SLUG, Scenario
from sunset.web.forms import as_field_error, zone_field


def _password_field(label: Any) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=_("At least 8 characters."),
        strip=False,
        max_length=200,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("The name or the password is wrong."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Your name")


class PreferencesForm(forms.Form):
    language = forms.ChoiceField(
        label=_("Language"),
        choices=settings.LANGUAGES,
        initial=translation.get_language,
        widget=forms.RadioSelect,
    )
    timezone = zone_field()


class NewAccountForm(PreferencesForm):
    name = forms.CharField(
        label=_("Your name"),
        help_text=_("You sign in with it, and the GM sees it."),
        widget=forms.TextInput({"autocomplete": "username"}),
    )
    password = _password_field(_("Password"))

    field_order = ["name", "password"]

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data, initial={"timezone": "UTC"})
        self.fields["timezone"].widget.attrs["data-guess-zone"] = not self.is_bound

    def clean_name(self) -> str:
        with as_field_error():
            return clean_name(self.cleaned_data["name"])

    def create(self, is_host: bool = False) -> User:
        return create_account(**self.cleaned_data, is_host=is_host)


class PasswordForm(forms.Form):
    password = _password_field(_("New password"))


class ScenarioForm(forms.Form):
    file = forms.FileField(
        label=_("Scenario or archive file"),
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".json,application/json"}),
    )
    slug = forms.RegexField(
        rf"\A{SLUG.pattern}\Z",
        label=_("Slug"),
        required=False,
        strip=True,
        help_text=_("The campaign's name in addresses. Leave it empty to use the file's."),
        error_messages={
            "invalid": _("Use 1 to 50 Latin letters, digits, hyphens and underscores.")
        },
    )

    def clean_file(self) -> Scenario | Archive:
        try:
            return read_campaign(self.cleaned_data["file"].read(MAX_ARCHIVE_BYTES + 1))
        except FaultyFile as faulty:
            raise forms.ValidationError(list(faulty.faults)) from faulty

    def content(self) -> Scenario | Archive:
        read: Scenario | Archive = self.cleaned_data["file"]
        return replace(read, slug=self.cleaned_data["slug"] or read.slug)
