import pytest

from convdash.llm.endpoint import Endpoint
from convdash.llm.gateway import Gateway


@pytest.fixture
async def gateway(endpoint, clock):
    gateway = Gateway(Endpoint(endpoint.url, "model", "key"), timer=lambda: clock.now().timestamp())
    yield gateway
    await gateway.close()
