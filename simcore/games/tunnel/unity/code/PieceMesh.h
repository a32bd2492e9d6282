#pragma once

#include "simcore/games/tunnel/unity/code/TunnelTrial.h"

namespace feelbench::tunnel {

/// A mesh that a project's generator has made, as rings and columns, whatever the order of its vertices.
struct PieceMesh {
    int columns = 0;
    int cells = 0;
    double ringSpacing = 0;
    bool hasOtherDiagonal = false;
    int piece = 0;                                 ///< How many meshes were made before it.
    std::map<std::pair<int, int>, double> radii{}; ///< By ring and column, of which none is missing.

    double length() const { return cells * ringSpacing; }
    int columnOf(const csharp::Vector& point) const;

    /// From the lowest vertex to the highest.
    double relief() const;

    bool operator==(const PieceMesh&) const = default;
};

/// Those that are tubes, in the order in which they were made. The published code's first is none: it
/// blends its first rings with the axis, which closes the tunnel behind the car.
std::vector<PieceMesh> pieceMeshesOf(const TunnelTrial& trial);

} // namespace feelbench::tunnel
