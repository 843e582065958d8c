"""A stand-in for `cloudflared tunnel`: it logs as that does, and forwards on loopback as Cloudflare would.

A visitor says where they are with the header X-Stand-In-Visitor.
"""

import argparse
import asyncio
import os
import re
import sys
from contextlib import suppress
from urllib.parse import urlsplit

HOST = "quiet-otters-play-games.trycloudflare.com"


def log(message, level="INF"):
    print(f"2025-06-01T18:00:00Z {level} {message}", file=sys.stderr, flush=True)


def with_forwarding_headers(head):
    named = re.search(rb"(?i)\r\nx-stand-in-visitor: (\S*)", head)
    visitor = named[1] if named else b"203.0.113.7"
    head = re.sub(rb"(?i)\r\n(cf-connecting-ip:|connection: keep-alive)[^\r]*", b"", head.rstrip())
    if visitor != b"unknown":
        head += b"\r\nCf-Connecting-Ip: %s\r\nX-Forwarded-For: %s" % (visitor, visitor)
    # With one request to a connection, there is only one head to find.
    return head + (b"\r\n\r\n" if b"upgrade: websocket" in head.lower() else b"\r\nConnection: close\r\n\r\n")


async def carry(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def serve(origin):
    async def forward(from_visitor, to_visitor):
        with suppress(OSError, EOFError):
            head = await from_visitor.readuntil(b"\r\n\r\n")
            from_origin, to_origin = await asyncio.open_connection("127.0.0.1", origin.port)
            to_origin.write(with_forwarding_headers(head))
            await asyncio.gather(carry(from_visitor, to_origin), carry(from_origin, to_visitor))

    await asyncio.start_server(forward, "127.0.0.1", int(os.environ["STAND_IN_PORT"]))
    lines = ["Your quick Tunnel has been created!", f"https://{HOST}"]
    for line in "+" + "-" * 64 + "+", *(f"|  {line:60}  |" for line in lines), "+" + "-" * 64 + "+":
        log(line)
    log("Registered tunnel connection connIndex=0 location=lhr01 protocol=quic")
    await asyncio.sleep(300)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    for flag in "--config", "--grace-period", "--url":
        parser.add_argument(flag, required=True)
    flags = parser.parse_args()
    if "TUNNEL_NAME" in os.environ:
        sys.exit("this would have run a named tunnel")
    log(f"Configuration file {flags.config} was empty", "ERR")
    log("These tunnels are subject to terms (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if os.environ.get("STAND_IN_FAULT") == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    if os.environ.get("STAND_IN_FAULT") == "silent":
        asyncio.run(asyncio.sleep(60))
    asyncio.run(serve(urlsplit(flags.url)))


if __name__ == "__main__":
    main()
