from pydantic import ValidationError


def faults(error: ValidationError) -> dict[str, str]:
    """The cause of each fault by its place, which is "" for the input as a whole."""
    return {
        ".".join(map(str, fault["loc"])): (
            "Input should be an object with named fields"  # Pydantic would name our class.
            if fault["type"] == "model_type"
            else fault["msg"].removeprefix("Value error, ")
        )
        for fault in error.errors(include_url=False)
    }


def describe(error: ValidationError) -> str:
    """The first fault as one line that names its place, without quoting the input."""
    place, cause = next(iter(faults(error).items()))
    return f"{place}: {cause}" if place else cause
