"""In place of the internet: a mock resolver, and one TLS server on loopback that takes every connection."""

import datetime
import json
import socket
import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import anyio
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

HOST = "client.example"
PUBLIC = "93.184.215.14"  # only ever compared: `Web.connect` goes to the mock


def certificate(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string(f"CN={HOST}"), datetime.timedelta(days=1)
    made = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    made = made.add_extension(x509.SubjectAlternativeName([x509.DNSName(HOST)]), critical=False)
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(secret + made.sign(key, hashes.SHA256()).public_bytes(pem))
    return path


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        web = self.server
        web.requests.append((self.headers["Host"], self.path))
        with suppress(OSError):
            self.send_response(web.status)
            self.flush_headers()
            while web.drips and not web.closing.wait(0.02):
                self.wfile.write(b"X")
            for name, value in ({"Content-Type": "application/json"} | web.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(web.body or json.dumps(web.document).encode())

    def log_message(self, *arguments):
        pass


class Web(ThreadingHTTPServer):
    status, headers, body, drips = 200, {}, None, False

    def __init__(self, pem):
        super().__init__(("127.0.0.1", 0), Handler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(pem)
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.answers, self.connections, self.requests, self.closing = [[PUBLIC]], [], [], threading.Event()
        self._connect = anyio.connect_tcp
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def server_bind(self):
        self.socket.bind(self.server_address)  # the stock one looks its own name up
        self.server_address = self.socket.getsockname()

    def resolve(self, host, port, **options):
        """Each of `answers` in turn, and then the last for good."""
        addresses = self.answers.pop(0) if self.answers[1:] else self.answers[0]
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (address, port)) for address in addresses]

    async def connect(self, remote_host, remote_port, **options):
        self.connections.append((remote_host, remote_port))
        return await self._connect(*self.server_address)

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()
