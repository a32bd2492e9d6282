#pragma once

// For games written for version 0.1.0, which know `GameMapping` as `Dialect`.
#include "simcore/run/Game.h"
#include "simcore/unity/GameMapping.h"
