"""Mail, in plain text, through the host's SMTP server."""

import re
import smtplib
import ssl
from contextlib import suppress
from email.utils import parseaddr

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.smtp import EmailBackend
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rulebook.refusal import Refusal
from sunset.knowledge.dispatches import Dispatch
from sunset.post import text
from sunset.post.outcomes import Fault, Outcome

TIMEOUT_SECONDS = 8
LONGEST_SUBJECT = 200

# Narrower than the standard, which lets an address name a route or a host by its number.
_ADDRESS = re.compile(
    r"(?=.{,254}$)[\w'+-]+(\.[\w'+-]+)*@([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+", re.ASCII
)


def offered() -> bool:
    return bool(settings.MAIL_SERVER)


def address_in(typed: str) -> str:
    name, _at, host = typed.strip().rpartition("@")
    with suppress(UnicodeError):
        address = f"{name}@{host.lower().encode('idna').decode()}"
        if _ADDRESS.fullmatch(address):
            return address
    raise Refusal("mail-unreadable")


def parts(dispatch: Dispatch) -> list[str]:
    """Always one, whose first line is the subject."""
    lines = [text.one_line(dispatch.subject), "", *text.lines_of(*dispatch.lines)]
    if dispatch.url:
        lines += ["", dispatch.url]
    lines += ["", "-- ", _("Sunset Lands. To stop these, open Messages on your account page.")]
    if settings.SUNSET_URL:
        lines.append(settings.SUNSET_URL + reverse("channels"))
    return ["\n".join(lines)]


def send(address: str, part: str, occasion: str) -> Outcome:
    """A repeat has the same `occasion` and so the same Message-ID, by which a mailbox knows it."""
    subject = Truncator(part.partition("\n")[0]).chars(LONGEST_SUBJECT)
    name = salted_hmac("message-id", occasion + part).hexdigest()
    headers = {
        "Message-ID": f"<{name}@{parseaddr(settings.MAIL_FROM)[1].partition('@')[2]}>",
        "Auto-Submitted": "auto-generated",
    }
    # A reader would decode a name like =?utf-8?q?x?=.
    subject = subject.replace("=?", f"={text.JOINER}?")
    message = EmailMessage(subject, part, settings.MAIL_FROM, [address], headers=headers)
    server = EmailBackend(**settings.MAIL_SERVER, timeout=TIMEOUT_SECONDS)
    try:
        server.open()
        server.send_messages([message])
    except OSError as error:
        return Outcome(_fault(error))
    finally:
        with suppress(OSError):
            server.close()
    return Outcome()


def _fault(error: OSError) -> Fault:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [(code, reply)] = error.recipients.values()
        if code < 500 or code == 552:  # 552: the mailbox is full.
            return Fault.UNREACHABLE
        # The server will not relay for this site, whoever the mail is for.
        policy = code == 530 or re.search(rb"\b5\.7\.|relay (access|not)|relaying", reply.lower())
        return Fault.SETUP if policy else Fault.GONE
    if isinstance(error, smtplib.SMTPResponseException) and error.smtp_code >= 500:
        return Fault.REFUSED if isinstance(error, smtplib.SMTPDataError) else Fault.SETUP
    unfit = isinstance(error, smtplib.SMTPNotSupportedError | ssl.SSLCertVerificationError)
    return Fault.SETUP if unfit else Fault.UNREACHABLE
