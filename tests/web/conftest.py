import pytest

from hosting import Server


@pytest.fixture
def serve():
    servers = []

    def start(*args, **how):
        servers.append(Server(*args, **how))
        return servers[-1]

    yield start
    assert [server.kill() for server in servers] == [""] * len(servers)
