"""Answers the requests of python-worker.ts, each with a forked child."""

import gc
import json
import os
import random
import signal
import socket
import sys
import warnings

from ptg_forking import Child, reading_positions
from ptg_swap import DoesNotCompile, NeedsFreshProcess


def fork_for_each_request(address, prepare):
    """Returns in each child, with the child and what `prepare` made of its request. In the parent it returns None."""
    positions, randomness = reading_positions(), random.getstate()
    channel = socket.socket(socket.AF_UNIX)
    channel.settimeout(None)
    channel.connect(address)
    requests = channel.makefile(encoding="utf-8")
    child = None

    def terminate(number, _):
        if child:
            child.kill()
        os._exit(128 + number)

    def reply(message):
        channel.sendall(json.dumps(message).encode() + b"\n")

    usual_handler = signal.signal(signal.SIGTERM, terminate)
    # A collection in a child would touch, and so copy, every page.
    gc.freeze()
    reply(dict(kind="ready"))
    for request in map(json.loads, requests):
        try:
            # The user's filters may make errors of the warnings of the compiler and of fork.
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                prepared = prepare(request)
                sys.__stdout__.flush()
                child = Child()
        except NeedsFreshProcess as reason:
            reply(dict(kind="fresh", reason=str(reason)))
            continue
        except DoesNotCompile:
            reply(dict(kind="unviable"))
            continue
        if child.pid:
            result = child.wait(request.get("seconds"), channel)
            child = None
            reply(result)
            continue
        signal.signal(signal.SIGTERM, usual_handler or signal.SIG_DFL)
        requests.close()
        channel.close()
        # Forking reseeds the generator, which the project may have seeded.
        random.setstate(randomness)
        for number, position in positions:
            os.lseek(number, position, os.SEEK_SET)
        return child, prepared
