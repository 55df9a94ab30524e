"""Redirects links that a mail or chat program has mangled: punctuation joined to the end, or `#` and `=` escaped.

`fragment` in static/common/packing.js mends the part after the `#`, which no server sees.
"""

import re
from urllib.parse import quote

from flask import Blueprint, Response, current_app, request

from ..paths import page_address

blueprint = Blueprint("mangled_links", __name__)

_PUNCTUATION = re.compile(r"(%29)?[.,;:!?)\]>'\"]{1,9}$")
# An escaped mark may also belong to a value, such as a lesson's name, and then it stays.
_SIGN_OF_ESCAPING = re.compile(r"%23(v|steps|run)\d|^[^=]*%3D", re.IGNORECASE)
_ESCAPED_MARK = re.compile("%(23|26|3D)", re.IGNORECASE)


def _mended(link: str) -> str:
    if _SIGN_OF_ESCAPING.search(link):
        link = _ESCAPED_MARK.sub(lambda mark: chr(int(mark[1], 16)), link).removesuffix("=")
    return _PUNCTUATION.sub("", link)


@blueprint.before_app_request
def redirect_to_page() -> Response | None:
    # Pages lie at the top. The API and the static files lie deeper, and programs call them.
    if request.method != "GET" or request.path.count("/") > 1:
        return None
    query = request.query_string.decode("latin-1")
    # The path comes unescaped, so a "#" in it was "%23".
    link = request.path.removeprefix("/") + (f"?{query}" if query else "")
    mended = _mended(link)
    page = re.split("[?#]", mended)[0]
    if (mended == link and "#" not in link) or not current_app.url_map.bind("").test(f"/{page}"):
        return None
    rest = quote(mended.removeprefix(page), safe="?#%&=+")
    return Response(status=302, headers={"Location": page_address(page or "sandbox") + rest})
