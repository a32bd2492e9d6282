## Feelbench's player model: when a person looks, and how late and how unevenly their hands follow.
## A random number is a hash of its address, as in Feelbench, so the game's own random numbers are left alone.
extends RefCounted

enum Purpose { DELAY, INTERVAL, LAPSE, LAPSE_LENGTH, OTHER }

const GOLDEN_GAMMA := -7046029254386353131
const INTERVAL_SPREAD := 0.25
const LAPSE_SPREAD := 0.5

var _limits: Dictionary
var _draw: int
var _looks := 0
var _next_look := 0.0
var _meant := []
var _last_change := -1.0
## Pairs of a time and what is held from then on.
var _pending: Array[Array] = []
var _held := []


## The output function of SplitMix64. Each mask takes off what shifting a signed number has brought in.
static func at(draw: int, part: int) -> int:
	var bits := draw + (part + 1) * GOLDEN_GAMMA
	bits = (bits ^ (bits >> 30 & 0x3FFFFFFFF)) * -4658895280553007687
	bits = (bits ^ (bits >> 27 & 0x1FFFFFFFFF)) * -7723592293110705685
	return bits ^ (bits >> 31 & 0x1FFFFFFFF)


static func uniform(draw: int) -> float:
	return (draw >> 40 & 0xFFFFFF) / 16777216.0


static func _normal(draw: int) -> float:
	var sum := (draw & 0xFFFF) + (draw >> 16 & 0xFFFF) + (draw >> 32 & 0xFFFF) + (draw >> 48 & 0xFFFF)
	return (sum / 65535.0 - 2) * sqrt(3)


## A log-normal factor with a mean of 1.
static func _variation(draw: int, spread: float) -> float:
	return exp(spread * _normal(draw) - spread * spread / 2)


func _init(limits: Dictionary, run_seed: int) -> void:
	_limits = limits
	_draw = at(run_seed, 0)


## The mean time from a look to the hands. A person knows this much of themselves.
func lead() -> float:
	return _limits["reaction.time"]


## Of its next look, or the next move of its hands.
func next_time() -> float:
	return _next_look if _pending.is_empty() else minf(_next_look, _pending[0][0])


## What is held at that time. At each look, `decide` is given a random draw and its last answer.
func hold(now: float, decide: Callable) -> Array:
	if now >= _next_look:
		_look(now, decide)
	while not _pending.is_empty() and _pending[0][0] <= now:
		_held = _pending.pop_front()[1]
	return _held


func _look(now: float, decide: Callable) -> void:
	var draw := at(_draw, _looks)
	_looks += 1
	var interval: float = _limits["reaction.correctionInterval"] * _variation(at(draw, Purpose.INTERVAL), INTERVAL_SPREAD)
	var attended := maxf(interval, now - _next_look)
	_next_look = now + interval
	if uniform(at(draw, Purpose.LAPSE)) < _limits["lapse.rate"] / 60 * attended:
		_next_look += _limits["lapse.length"] * _variation(at(draw, Purpose.LAPSE_LENGTH), LAPSE_SPREAD)

	var other := at(draw, Purpose.OTHER)
	var wanted: Array = decide.call(other, _meant)
	if wanted == _meant:
		return
	var delay := lead() * _variation(at(draw, Purpose.DELAY), _limits["reaction.spread"])
	var error: float = _limits["keys.timingError"] * _normal(other)
	_meant = wanted
	_last_change = maxf(now + delay + error, _last_change + _limits["keys.shortestPress"])
	_pending.append([_last_change, wanted])
