#pragma once

#include "simcore/run/TraceCache.h"
