#include "simcore/games/tunnel/unity/code/PieceMesh.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>
#include <set>

namespace feelbench::tunnel {
namespace {

using csharp::Vector;

/// Those of each triangle in turn. None if any is missing or far out.
std::vector<Vector> cornersOf(const csharp::Instance& mesh) {
    const csharp::Instance* vertices = csharp::instanceOf(mesh.get("vertices"));
    const csharp::Instance* triangles = csharp::instanceOf(mesh.get("triangles"));
    if (vertices == nullptr || triangles == nullptr)
        return {};
    std::vector<Vector> corners;
    for (const csharp::Value& entry : triangles->elements) {
        const double index = csharp::numberOf(entry).value_or(-1);
        if (std::isnan(index) || index < 0 || index >= static_cast<double>(vertices->elements.size()))
            return {};
        const Vector& corner =
            corners.emplace_back(csharp::vectorOf(vertices->elements[static_cast<std::size_t>(index)]));
        if (!(std::hypot(corner[0], corner[1], corner[2]) < 1e6f))
            return {};
    }
    return corners;
}

/// Which of `parts` equal parts of the circle it is nearest to.
int partOfTurn(const Vector& point, int parts) {
    return static_cast<int>(std::lround(std::atan2(point[1], point[0]) / (2 * std::numbers::pi) * parts) +
                            parts) %
           parts;
}

std::optional<PieceMesh> tubeOf(const std::vector<Vector>& corners) {
    constexpr int kFinest = 997; // prime, so that no column lies where two parts meet
    std::set<float> depths;
    std::set<int> angles;
    for (const Vector& corner : corners) {
        depths.insert(corner[2]);
        angles.insert(partOfTurn({corner[0] - corner[1] * 1e-3f, corner[1] + corner[0] * 1e-3f, 0}, kFinest));
    }
    if (depths.size() < 2 || angles.size() < 3)
        return std::nullopt;

    PieceMesh mesh{static_cast<int>(angles.size()), static_cast<int>(depths.size()) - 1};
    mesh.ringSpacing = static_cast<double>(*depths.rbegin() - *depths.begin()) / mesh.cells;
    for (const Vector& corner : corners)
        mesh.radii[{static_cast<int>(std::lround((corner[2] - *depths.begin()) / mesh.ringSpacing)),
                    mesh.columnOf(corner)}] = std::hypot(corner[0], corner[1]);
    for (std::size_t side = 0; side < 3; ++side) {
        const Vector& from = corners[side];
        const Vector& to = corners[(side + 1) % 3];
        if (mesh.columnOf(from) != mesh.columnOf(to) && from[2] != to[2])
            mesh.hasOtherDiagonal = (from[0] * to[1] - from[1] * to[0]) * (to[2] - from[2]) < 0;
    }
    return mesh.radii.size() == depths.size() * angles.size() ? std::optional(mesh) : std::nullopt;
}

} // namespace

int PieceMesh::columnOf(const Vector& point) const {
    return partOfTurn(point, columns);
}

double PieceMesh::relief() const {
    const auto [least, most] = std::ranges::minmax(std::views::values(radii));
    return most - least;
}

std::vector<PieceMesh> pieceMeshesOf(const TunnelTrial& trial) {
    std::vector<PieceMesh> meshes;
    for (int piece = 0; piece < std::ssize(trial.record.meshes); ++piece)
        if (auto tube = tubeOf(cornersOf(*trial.record.meshes[piece])))
            meshes.emplace_back(std::move(*tube)).piece = piece;
    return meshes;
}

} // namespace feelbench::tunnel
