"""Where a quiz is taken, which decides its decimal mark."""

from slopewise.rounding import DecimalMark


def locale_mark(locale: str | None) -> DecimalMark:
    """The decimal mark of a locale such as `de` or `pt-BR`. Raises ValueError for an unknown one."""
    if locale is None:
        return "."
    from babel import Locale, UnknownLocaleError, numbers

    try:
        return "," if numbers.get_decimal_symbol(Locale.parse(locale.replace("-", "_"))) == "," else "."
    except (UnknownLocaleError, ValueError):
        raise ValueError(f"unknown locale '{locale}'. Use a language code such as en, de or pt-BR.") from None
