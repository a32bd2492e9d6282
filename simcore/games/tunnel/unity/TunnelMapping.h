#pragma once

#include "simcore/unity/GameMapping.h"

namespace feelbench::tunnel {

/// The tunnel game as its reference and its published copies write it.
class TunnelMapping final : public unity::GameMapping {
public:
    std::vector<unity::Role> roles() const override;
    void interpret(unity::Reading& reading) const override;
    unity::ExportTraits exportTraits() const override;
};

} // namespace feelbench::tunnel
