#include "simcore/games/tunnel/present/TerrainView.h"

#include "simcore/base/Draw.h"

namespace feelbench::tunnel {
namespace {

constexpr int kCellsPerFrame = 256;

/// Some 40 MB of vertices. On the very finest grids, the ground ends before the fog does.
constexpr int kMostCells = 250'000;

/// Very short pieces are drawn several to a mesh, because each mesh costs a draw call.
int ringsPerMesh(const Terrain& terrain) {
    constexpr double kShortest = 20; // m
    return terrain.cellsPerPiece() * static_cast<int>(std::ceil(kShortest / terrain.pieceLength()));
}

/// Each facet has a tone of its own, so that even flat ground shows speed.
Colour facetColour(Colour grass, Draw draw) {
    constexpr Colour kSunBleached = Colour::fromRgb(0xd8e070);
    return grass.mixedWith(kSunBleached, draw.at(0).between(0, 0.13f))
        .shaded(draw.at(1).between(0.94f, 1.05f));
}

void addTuft(MeshBuilder& mesh, const Vec3& foot, const Vec3& up, Colour grass, Draw draw) {
    const Vec3 right = up.cross({0, 0, 1});
    for (int blade = -1; blade <= 1; ++blade) {
        const Vec3 root = foot + right * (0.07f * static_cast<float>(blade));
        const Vec3 tip =
            root + up * draw.at(blade).between(0.16f, 0.32f) + right * (0.1f * static_cast<float>(blade));
        mesh.triangle(root - right * 0.04f, tip, root + right * 0.04f, grass.shaded(0.85f));
    }
}

/// `corners` go round the cell, from one end of its diagonal.
void addCell(MeshBuilder& mesh, const std::array<Vec3, 4>& corners, const Vec3& up, Colour grass, Draw draw) {
    const auto& [near, far, farNext, nearNext] = corners;
    mesh.triangle(near, far, farNext, facetColour(grass, draw.at(0)));
    mesh.triangle(near, farNext, nearNext, facetColour(grass, draw.at(1)));

    constexpr float kAreaPerTuft = 30; // m²
    if (draw.at(2).oneIn(kAreaPerTuft / (far - near).cross(nearNext - near).length())) {
        const Vec3 foot = near.lerp(far.lerp(farNext, draw.at(3).uniform()), draw.at(4).between(0.2f, 1));
        addTuft(mesh, foot, up, grass, draw.at(5));
    }
}

} // namespace

void TerrainView::build(Piece& piece, const Terrain& terrain, Colour grass, int rings) {
    if (piece.mesh)
        return;
    const int total = ringsPerMesh(terrain);
    const int columns = terrain.columns();
    piece.builder.reserveTriangles(static_cast<std::size_t>(total) * columns * 3);

    const auto ringOfVertices = [&](int ring) {
        std::vector<Vec3> vertices(columns + 1);
        const Vec3 along(0, 0, static_cast<float>(ring) * terrain.ringSpacing());
        for (int column = 0; column <= columns; ++column)
            vertices[column] = terrain.vertex(piece.index * total + ring, column) + along;
        return vertices;
    };

    std::vector<Vec3> near = ringOfVertices(piece.ringsBuilt);
    for (const int last = std::min(total, piece.ringsBuilt + rings); piece.ringsBuilt < last;
         ++piece.ringsBuilt) {
        std::vector<Vec3> far = ringOfVertices(piece.ringsBuilt + 1);
        const Draw ring = Draw(0).at(piece.index * total + piece.ringsBuilt);
        for (int column = 0; column < columns; ++column) {
            std::array corners{near[column], far[column], far[column + 1], near[column + 1]};
            if (terrain.hasOtherDiagonal())
                std::ranges::rotate(corners, corners.begin() + 1);
            addCell(piece.builder, corners, -terrain.outward(column), grass, ring.at(column));
        }
        near = std::move(far);
    }
    if (piece.ringsBuilt == total)
        piece.mesh = piece.builder.finish();
}

void TerrainView::present(const Terrain& terrain, Colour grass, const View& view, double from, double to,
                          Scene& scene) {
    const int rings = ringsPerMesh(terrain);
    const double length = terrain.alongOf(rings);
    const std::int64_t first = floorToInt(from / length);
    const double furthest = std::min(to, from + terrain.alongOf(kMostCells / terrain.columns()));
    const std::int64_t last = std::max(first + 1, floorToInt(furthest / length));

    if (!pieces_.empty() && pieces_.front().index > first)
        pieces_.clear();
    while (!pieces_.empty() && pieces_.front().index < first)
        pieces_.pop_front();
    while (std::ssize(pieces_) < last - first + 2)
        pieces_.push_back({.index = first + std::ssize(pieces_)});

    for (Piece& piece : pieces_) {
        if (piece.index > last) {
            build(piece, terrain, grass, 1 + kCellsPerFrame / terrain.columns());
            break;
        }
        build(piece, terrain, grass, rings);
        scene.instancesOf(piece.mesh, Finish::Ground)
            .push_back(instanceAt(view.tunnelToScene(terrain.alongOf(piece.index * rings))));
    }
}

} // namespace feelbench::tunnel
