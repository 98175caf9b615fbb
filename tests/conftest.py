import threading

import pytest
from hypothesis import settings

from classifiers.cascade import Classifier
from classifiers.folder import BUNDLE
from tests.servers import real
from tests.servers.fencun import Fencun
from tests.servers.scripted import scripted, verdict

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def classifier():
    return Classifier(BUNDLE)


@pytest.fixture(scope="session")
def postgres():
    with real.postgres() as server:
        yield server


@pytest.fixture(scope="session")
def redis():
    with real.redis() as server:
        yield server


@pytest.fixture(scope="session")
def neo4j():
    with real.neo4j() as server:
        yield server


@pytest.fixture(scope="session")
def alone(tmp_path_factory):
    """The service with nothing configured. Like `scaled`, it has the fake classifier."""
    with Fencun(tmp_path_factory.mktemp("alone"), fresh=True, allow_private_webhooks=True) as service:
        yield service


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """The service with its real classifier."""
    with Fencun(tmp_path_factory.mktemp("shipped"), faked=False) as service:
        yield service


@pytest.fixture(scope="session")
def scaled(tmp_path_factory, postgres, redis):
    """Two workers on PostgreSQL and Redis."""
    settings = {"database_url": postgres.url, "redis_url": redis.url, "allow_private_webhooks": True}
    with Fencun(tmp_path_factory.mktemp("scaled"), **settings).start("--workers", "2") as service:
        yield service


@pytest.fixture(params=["alone", "scaled"])
def service(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def community(service):
    return service.community()


@pytest.fixture
def wary(service):
    """A community that sends every post to review."""
    return service.community(review_from=0, review_to=1)


@pytest.fixture
def fencun(tmp_path):
    """The command, with an empty data folder and no server."""
    return Fencun(tmp_path)


@pytest.fixture
def held_llm():
    """It answers nothing until it is let go."""
    with scripted() as llm:
        llm.go = threading.Event()
        llm.answer = lambda request: llm.go.wait(60) and verdict(request, False)
        llm.settings = {"llm_base_url": llm.url, "llm_model": "m", "llm_deadline": 60}
        yield llm
        llm.go.set()
