"""The forms that add a channel."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from sunset.post import discord, mail
from sunset.web.forms import Select, as_field_error


class SecretInput(forms.TextInput):
    """What was typed is never sent back."""

    def format_value(self, value: Any) -> None:
        return None


class ChannelForm(forms.Form):
    """A group chooses its language, and a person has his pages'."""

    def __init__(self, sent: QueryDict | None, name: str, group: bool) -> None:
        super().__init__(sent, auto_id=f"{name}-%s")
        if group:
            self.fields["language"] = forms.ChoiceField(
                label=_("Language"),
                choices=settings.LANGUAGES,
                initial=get_language(),
                widget=Select,
            )

    @property
    def language(self) -> str:
        return str(self.cleaned_data.get("language") or get_language())


class WebhookForm(ChannelForm):
    webhook = forms.CharField(
        label=_("The webhook's address"),
        help_text=_(
            "In Discord, open the channel's settings, then Integrations, Webhooks, "
            "New Webhook and Copy Webhook URL."
        ),
        widget=SecretInput({"autocomplete": "off", "inputmode": "url", "spellcheck": "false"}),
    )

    def clean_webhook(self) -> str:
        with as_field_error():
            return discord.address_in(self.cleaned_data["webhook"])


class MailForm(ChannelForm):
    mailbox = forms.CharField(
        label=_("Your mail address"), widget=forms.EmailInput({"autocomplete": "email"})
    )

    def clean_mailbox(self) -> str:
        with as_field_error():
            return mail.address_in(self.cleaned_data["mailbox"])
