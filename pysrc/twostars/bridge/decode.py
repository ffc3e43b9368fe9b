"""The text of a file, whose `bytes` come in base64."""

from binascii import a2b_base64

from twostars.bridge import Emit, Json
from twostars.text.cleaning import characters


def serve(request: Json, emit: Emit) -> str:
    # Bytes that are no character cannot stand in a text box, so each becomes a question mark.
    return characters(a2b_base64(request["bytes"])).encode(errors="replace").decode()
