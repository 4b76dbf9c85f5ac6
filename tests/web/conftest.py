import pytest

from hosting import Server


@pytest.fixture
def serve():
    servers = []

    def start(*args):
        servers.append(Server(*args))
        return servers[-1]

    yield start
    assert [server.kill() for server in servers] == [""] * len(servers)
