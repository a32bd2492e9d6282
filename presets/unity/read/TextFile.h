#pragma once

#include "presets/unity/read/Document.h"

namespace feelbench::unity {

Document parseTextFile(std::string_view utf8, const std::string& name, Budget& budget);

} // namespace feelbench::unity
