import time
from base64 import b32decode

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP


def code_for(secret, ahead=0):
    """What an authenticator app shows, from another implementation than the server's."""
    return TOTP(b32decode(secret), 6, SHA1(), 30).generate(time.time() + ahead).decode()
