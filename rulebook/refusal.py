"""How the rules say no."""


class Refusal(Exception):
    """A forbidden move or unreadable input, as a code and particulars.

    It carries no sentence: `sunset.words.refusals` words it in the reader's language.
    """

    def __init__(self, code: str, **particulars: object) -> None:
        super().__init__(code, particulars)
        self.code = code
        self.particulars = particulars
