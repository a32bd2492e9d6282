#pragma once

namespace feelbench {

/// In metres.
struct CarShape {
    float width = 0.9f;
    float height = 0.45f;
    float length = 1.8f;
    float cabinHeight = 0.36f;
    float wheelRadius = 0.25f;
    float track = 0.94f;
    float wheelbase = 1.13f;

    bool operator==(const CarShape&) const = default;
};

} // namespace feelbench
