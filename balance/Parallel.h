#pragma once

#include "simcore/base/Parallel.h"
