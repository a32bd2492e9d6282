#pragma once

#include "simcore/unity/Dialect.h"

namespace feelbench::tunnel {

/// The tunnel game as its reference and its published copies write it.
class TunnelDialect final : public unity::Dialect {
public:
    std::vector<unity::Role> roles() const override;
    void interpret(unity::Reading& reading) const override;
    unity::ExportTraits exportTraits() const override;
};

} // namespace feelbench::tunnel
