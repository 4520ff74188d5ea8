"""What a client may send. See docs/rooms.md."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from eavesdrop.models.messages import MAX_REPORT_LENGTH
from eavesdrop.services.members import Measure

Id = Annotated[int, Field(ge=1, lt=2**63)]


class _Frame(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Say(_Frame):
    type: Literal["say"]
    key: Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,64}$")]
    text: str
    reply_to: Id | None = None


class Typing(_Frame):
    type: Literal["typing"]


class History(_Frame):
    type: Literal["history"]
    before: Id


class Delete(_Frame):
    type: Literal["delete"]
    message: Id


class Report(_Frame):
    type: Literal["report"]
    message: Id
    reason: Annotated[str, Field(max_length=MAX_REPORT_LENGTH)] = ""


class Mark(_Frame):
    type: Literal["mark"]
    message: Id
    is_helpful: bool | None


class Block(_Frame):
    type: Literal["block"]
    member: Id
    is_blocked: bool = True


class Moderate(_Frame):
    type: Literal["moderate"]
    member: Id
    measure: Measure


class Topic(_Frame):
    type: Literal["topic"]


Frame = Annotated[
    Say | Typing | History | Delete | Report | Mark | Block | Moderate | Topic, Field(discriminator="type")
]
FRAMES: TypeAdapter[Frame] = TypeAdapter(Frame)
