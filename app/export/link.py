"""Short links and their QR codes. A shorter link gives a code with larger squares, which is easier to scan."""

from typing import Any

import msgspec

from ..content.references import abbreviated
from ..scene.schema import Scene

# Version 20. On a projector with 768 lines, each of its squares is still 7 pixels wide.
MOST_PROJECTED_SQUARES = 97
MOST_BYTES = 2953  # of version 40, the largest
QUIET_ZONE = 4


class ShortScene(msgspec.Struct):
    stored: dict[str, Any]  # what goes into the link


class QrCode(msgspec.Struct):
    image: str  # a data: address; empty if no QR code holds this much
    caution: str = ""


def shortened(scene: Scene) -> ShortScene:
    stored = _without_defaults(scene)
    # Where a predictor is text the link names its plot, so that a published page need not wait for Python to choose it.
    if not scene.view.added_variable and not scene.text_predictors:
        del stored["view"]["added_variable"]
        if not stored["view"]:
            del stored["view"]
    return ShortScene(abbreviated(scene, stored))


def _without_defaults(value: object) -> Any:
    """The value as plain data, less every field that opening it would fill in again."""
    if isinstance(value, list) and value and isinstance(value[0], msgspec.Struct):
        return [_without_defaults(item) for item in value]
    if not isinstance(value, msgspec.Struct):
        return value
    config = value.__struct_config__
    kept: dict[str | None, object] = {config.tag_field: config.tag} if config.tag else {}
    for field in msgspec.structs.fields(value):
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        if (own := getattr(value, field.name)) != default:
            kept[field.name] = _without_defaults(own)
    return kept


def qr_code(link: str) -> QrCode:
    if len(link.encode()) > MOST_BYTES:
        return QrCode("", "This link is too long for a QR code. Send the link itself, or the scene file.")
    # A screen is never torn or stained, so larger squares do more good than error correction.
    # Imported on first use, so that a published site starts without it.
    import segno

    code = segno.make_qr(link, error="L")
    image = code.svg_data_uri(border=QUIET_ZONE, dark="black", light="white", omitsize=True)
    if code.symbol_size(border=0)[0] <= MOST_PROJECTED_SQUARES:
        return QrCode(image)
    return QrCode(
        image, "This code is too dense to scan across a room. It scans from close up, when enlarged."
    )
