import pytest


@pytest.fixture
def export(client):
    def ask(kind, scene):
        response = client.post(f"/ui/export/{kind}", json=scene)
        assert response.status_code == 200, response.text
        return response.text

    return ask
