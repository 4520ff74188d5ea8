from pydantic import ValidationError


def describe(error: ValidationError) -> str:
    """The first fault as one line that names its place, without quoting the input."""
    fault = error.errors(include_url=False)[0]
    place = ".".join(map(str, fault["loc"]))
    cause = fault["msg"].removeprefix("Value error, ")
    return f"{place}: {cause}" if place else cause
