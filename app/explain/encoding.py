"""Results as JSON. NaN and infinity become null."""

import msgspec
import numpy as np


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, str):
        return str.__str__(value)
    raise NotImplementedError(type(value))


encode = msgspec.json.Encoder(enc_hook=_plain).encode
