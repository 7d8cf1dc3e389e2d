"""A table's whole log, by pages or as a file of text."""

from collections.abc import Iterator

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.tabletop.log import Source
from sunset.knowledge.tabletop.log import Figure, LineView, StepView, latest, length
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.tabletop.pages import serve, table_page
from sunset.words.tabletop import word

STEPS_A_PAGE = 40


@table_page
def log_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    def content(sitter: Sitter) -> dict[str, object]:
        page = Paginator(range(length(sitter)), STEPS_A_PAGE).get_page(request.GET.get("page"))
        steps = latest(sitter, STEPS_A_PAGE, (page.number - 1) * STEPS_A_PAGE)
        return {"page": page, "steps": steps}

    return serve(request, sitter, "tabletop/log.html", content)


@table_page
def log_file(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    table = sitter.table
    rows = [table.name, word("game", table.game)]
    for step in reversed(latest(sitter, length(sitter))):
        rows += _step(step)
    # The mark tells phones and Notepad that it is UTF-8.
    response = HttpResponse("\ufeff" + "\n".join(rows) + "\n", "text/plain; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{table.name}.txt") or ""
    return response


def _step(step: StepView) -> Iterator[str]:
    head = [str(step.number), step.actor, f"{timezone.localtime(step.at):%Y-%m-%d %H:%M}"]
    if step.undone_by:
        head.append(_("undone by %(name)s") % {"name": step.undone_by})
    yield ""
    yield " · ".join(head)
    for line in step.lines:
        yield "  " + " ".join(_line(line))
        yield from (f"    {each.value} {each.label}{_whose(each)}" for each in line.modifiers)
        yield from (f"    {each.label}: {each.value}{_whose(each)}" for each in line.basis)


def _line(line: LineView) -> Iterator[str]:
    yield line.text
    if line.secret:
        yield "({})".format(pgettext("line of a log", "secret"))
    if roll := line.roll:
        yield f"d{roll.sides}"
        yield from (f"[{die}]" for die in roll.dice)
        if roll.bonus and roll.dice:
            yield f"→ {line.totals}"
        if roll.needs is not None:
            yield "({})".format(_("needs %(needs)s+") % {"needs": roll.needs})
        if roll.typed:
            yield "({})".format(_("real dice"))


def _whose(figure: Figure) -> str:
    return "" if figure.source is Source.AUTHOR else f" ({word('source', figure.source)})"
