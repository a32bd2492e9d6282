#pragma once

#include "app/gui/presets/DocumentManager.h"

namespace feelbench {

struct FamilyMember {
    Document* document;
    int depth; ///< How many of its ancestors are listed right above it.
};

/// The current game's documents as lists show them: the user's own first, with each child under its parent.
std::vector<FamilyMember> inFamilyOrder(const DocumentManager& documents);

} // namespace feelbench
