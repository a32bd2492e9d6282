"""A whole client of the link: a runner who jumps gaps, until a jump is mistimed."""
import json
import os
import random
import socket
from typing import Any

Message = dict[str, Any]
HELLO: Message = {
    "protocol": 1,
    "token": os.environ["FEELBENCH_TOKEN"],
    "title": "Hopper",
    "players": ["novice", "casual", "expert"],
    "endings": [{"name": "pit", "died": True}],
    "parameters": [
        {"key": "gap", "type": "float", "default": 2, "min": 1, "max": 6, "unit": "m"},
        {"key": "speed", "type": "float", "default": 6, "min": 2, "max": 12, "unit": "m/s"},
    ],
}
AIRTIME = 0.5  # s


def play(run: Message) -> Message:
    """One gap a second. A jump clears it if it is early or late by less than half of its spare time."""
    chance = random.Random(run["seed"])
    speed = run["values"]["speed"]
    spare = AIRTIME - run["values"]["gap"] / speed
    for second in range(1, int(run["maxTime"]) + 1):
        if abs(chance.gauss(0, run["player"]["values"]["keys.timingError"])) > spare / 2:
            return {"outcome": "pit", "duration": second, "score": second - 1, "x": second * speed, "y": -3}
    return {"outcome": "timeLimit", "duration": run["maxTime"], "score": int(run["maxTime"])}


host, port = os.environ["FEELBENCH_LINK"].split(":")
with socket.create_connection((host, int(port))) as link:

    def send(**message: Any) -> None:
        link.sendall(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")

    send(id="h", method="hello", params=HELLO)
    for line in link.makefile(encoding="utf-8"):  # it ends when Feelbench closes the connection
        request = json.loads(line)
        if request.get("method") == "run":
            send(id=request["id"], result=play(request["params"]))
        elif request.get("method") == "set":
            send(id=request["id"], result={})
        elif "method" in request:
            send(id=request["id"], error={"code": -32601, "message": "Method not found"})
