"""What a duellist's client may send. See docs/duels.md."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from game.live.frames import Answer, Shown


class Ready(BaseModel):
    type: Literal["ready"]


class Typing(BaseModel):
    type: Literal["typing"]


class Lifeline(BaseModel):
    type: Literal["lifeline"]


Frame = Annotated[Ready | Lifeline | Typing | Shown | Answer, Field(discriminator="type")]
FRAMES: TypeAdapter[Frame] = TypeAdapter(Frame)
