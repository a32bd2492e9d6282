#pragma once

#include "presets/unity/read/Document.h"

namespace feelbench::unity {

bool looksBinary(std::string_view bytes);

Document parseBinaryFile(std::string_view bytes, const std::string& name, Budget& budget);

} // namespace feelbench::unity
