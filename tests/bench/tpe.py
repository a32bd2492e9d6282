"""Optuna's TPE, with its default settings, as the baseline of the `tune` benchmark.

usage: tpe.py SEED LOW:HIGH:(int|log|linear)...

It writes a line of values, reads back their loss, and so on until its input ends. The benchmark plays the runs.
"""

import sys

import optuna


def suggest(trial: optuna.Trial, name: str, spec: str) -> float:
    low, high, scale = spec.split(":")
    if scale == "int":
        return float(trial.suggest_int(name, int(low), int(high)))
    return float(trial.suggest_float(name, float(low), float(high), log=scale == "log"))


def main(seed: int, specs: list[str]) -> None:
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    while True:
        trial = study.ask()
        print(*(suggest(trial, f"x{index}", spec) for index, spec in enumerate(specs)), flush=True)
        loss = sys.stdin.readline()
        if not loss:
            return
        study.tell(trial, float(loss))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
