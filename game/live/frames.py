"""What a client may send. See docs/protocol.md."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter


class _Frame(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    turn: Annotated[int, Field(ge=1, le=1000)]


class Next(_Frame):
    type: Literal["next"]
    aloud: bool = False


class Heard(_Frame):
    type: Literal["heard"]


class Shown(_Frame):
    type: Literal["shown"]


class Draft(_Frame):
    type: Literal["draft"]
    text: str


class Answer(_Frame):
    type: Literal["reply"]
    text: str
    at_deadline: bool = False
    pasted: bool = False


Frame = Annotated[Next | Heard | Shown | Draft | Answer, Field(discriminator="type")]
FRAMES: TypeAdapter[Frame] = TypeAdapter(Frame)
