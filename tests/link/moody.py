"""A client that misbehaves on seed 5, in the way that its argument names. It lists its runs in runs.log."""
import json
import os
import random
import socket
import subprocess
import sys
import time
from pathlib import Path

mood = sys.argv[1]
print("warming up", flush=True)
if mood == "exits":
    sys.exit(7)
host, port = os.environ["FEELBENCH_LINK"].split(":")
stranger = socket.create_connection((host, int(port)))  # it says nothing, and must not keep the game out
link = socket.create_connection((host, int(port)))


def send(**message: object) -> None:
    link.sendall(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")


def misbehave() -> None:
    print("the last words", flush=True)
    if mood == "crashes" or (mood == "stumbles" and Path("runs.log").read_text().split().count("5") == 1):
        os.abort()
    if mood == "hangs":
        child = subprocess.Popen(["/bin/sleep", "600"])
        Path("pids").write_text(f"{os.getpid()} {child.pid}\n")
        time.sleep(600)
    while mood == "floods":
        print("spam " * 10000)
    if mood == "babbles":
        link.sendall(b"<html>\n")


parameters = [
    {"key": "pace", "type": "float", "default": 2},
    {"key": "hard mode", "type": "bool", "default": False},
    {"key": "kind", "type": "choice", "default": "b", "choices": ["a", "b"][mood == "narrows":]},
]
send(id="h", method="hello", params={
    "protocol": 1, "token": "wrong" if mood == "forges" else os.environ["FEELBENCH_TOKEN"], "title": "Moody",
    "build": Path("build").read_text() if Path("build").exists() else "1", "players": ["idle", "casual"],
    "endings": [{"name": "pit", "died": True}], "parameters": parameters[mood == "forgets":]})
for line in link.makefile():
    request = json.loads(line)
    if request.get("method") == "set" and len(request["params"]["values"]) == 1:
        for edited in (True, False):
            send(method="ended", params={"outcome": "pit", "duration": request["params"]["values"]["pace"], "edited": edited})
    if request.get("method") != "run":
        continue
    run = request["params"]
    with open("runs.log", "a") as log:
        print(run["seed"], file=log)
    if run["seed"] == 5:
        misbehave()
    send(id="q", method="unheardOf")
    seconds = random.random() if mood == "wanders" else run["seed"] * run["values"]["pace"]
    send(id=request["id"], result={
        "outcome": "lava" if mood == "invents" and run["seed"] == 5 else "pit",
        "duration": float("nan") if mood == "divides" and run["seed"] == 5 else seconds,
        "score": 0.5, "x": 3, "z": 4, "tags": {"saw": json.dumps([run["values"], run["player"]["name"]])}})
