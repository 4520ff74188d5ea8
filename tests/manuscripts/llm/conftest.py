import pytest

from convdash.llm.endpoint import Endpoint
from convdash.llm.gateway import Gateway
from manuscripts.judges.llm import Model


@pytest.fixture
async def model(endpoint):
    gateway = Gateway(Endpoint(endpoint.url, "test-model", "unused"))
    yield Model(gateway, None, 300)
    await gateway.close()
