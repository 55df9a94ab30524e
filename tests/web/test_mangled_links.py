import pytest


@pytest.mark.parametrize(
    ("mangled", "mended"),
    [
        ("/%23v1=eJx-_", "./#v1=eJx-_"),
        ("/%23v1%3DeJx).", "./#v1=eJx"),
        ("/?present%23steps1%3DeJx%26step%3DeJy", "./?present#steps1=eJx&step=eJy"),
        ("/simulate%23run1=eJx&v1=eJy.", "simulate#run1=eJx&v1=eJy"),
        ("/learn?quiz=12).", "learn?quiz=12"),
        ("/learn?quiz%3D12", "learn?quiz=12"),
        ("/learn.", "learn"),
        ("/).", "./"),
    ],
)
def test_a_mangled_link_is_sent_on_to_its_page(client, mangled, mended):
    response = client.get(mangled)
    assert (response.status_code, response.location) == (302, mended)


@pytest.mark.parametrize(
    "address", ["/nowhere.", "/https:example.org.", "/api/fit.", "/learn?lesson=a%3Db%23c%28d%29", "/?embed="]
)
def test_other_addresses_are_left_alone(client, address):
    assert client.get(address).location is None
