#include "simcore/base/Noise.h"
#include "tests/support/Near.h"
#include "tests/support/Tunnel.h"
#include "tests/textbook/BulletShapes.h"

#include <QFile>

using namespace feelbench;
using namespace feelbench::test;
using namespace feelbench::tunnel;

namespace {

constexpr double kPi = std::numbers::pi;

float unscaled(float noise) {
    return noise * 1.483f - 0.69f;
}

/// The rule for a vertex, before blending.
double riseByFormula(const Tuning::World& world, int piece, int ring, int column) {
    const double offset = world.offset + static_cast<double>(piece) * world.randomness;
    const double x = world.columns * (world.scale / 2.0) * std::cos(2 * kPi * column / world.columns);
    const double z = ring * kPi * world.scale;
    return world.waveHeight * unityPerlinNoise(static_cast<float>(x * world.perlinScale + offset),
                                               static_cast<float>(z * world.perlinScale + offset));
}

Vec3 towardWall(double angle) {
    return aboutZ(static_cast<float>(angle)) * Vec3(0, -1, 0);
}

WallPoint randomPointIn(const Terrain& terrain, int piece, Draw draw) {
    return {terrain.pieceLength() * (piece + static_cast<double>(draw.at(0).between(0.05f, 0.95f))),
            kPi * draw.at(1).between(-1, 1)};
}

const std::array kLandscapes{Changes(), kDrifty, kHills, Changes{"world.dimensions.x=7", "world.scale=2"}};

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void theNoiseEqualsValuesCapturedInUnity() {
        QFile samples(FEELBENCH_SOURCE_DIR "/../shared/data/unity/perlin-samples.csv");
        if (!samples.open(QFile::ReadOnly))
            QSKIP("The values captured in Unity are not part of the project.");
        const QByteArrayList rows = samples.readAll().trimmed().split('\n').mid(1);
        QVERIFY(rows.size() > 10);
        for (const QByteArray& row : rows) {
            const QByteArrayList cells = row.trimmed().split(',');
            VERIFY_NEAR(unityPerlinNoise(cells[0].toFloat(), cells[1].toFloat()), cells[2].toDouble(), 2e-7);
        }
    }

    void theNoiseHasOneValueAtEveryLatticePoint() {
        for (const float x : {0.0f, 1.0f, 17.0f, 255.0f, 1e6f, 1e10f})
            QCOMPARE(unityPerlinNoise(x, 3), 0.69f / 1.483f);
    }

    void theNoiseFollowsPerlinsFirstGradients() {
        // Three look-ups give 36 at (0, 0) and 86 at (1, 0). Both select the gradient +x.
        const float eased = 0.103515625f; // 6t⁵ - 15t⁴ + 10t³ at a quarter
        VERIFY_NEAR(unscaled(unityPerlinNoise(0.25f, 0)), std::lerp(0.25f, -0.75f, eased), 1e-6);
    }

    void theNoiseIsMirroredAndRepeatsEvery256() {
        for (const float x : {0.125f, 3.75f, 254.5f, 255.5f}) {
            QCOMPARE(unityPerlinNoise(-x, -1.25f), unityPerlinNoise(x, 1.25f));
            QCOMPARE(unityPerlinNoise(x + 256, 513.25f), unityPerlinNoise(x, 1.25f));
        }
    }

    void theGridHasItsRadiusAndRingSpacing() {
        const Terrain terrain = courseWith(kFlat)->terrain;
        VERIFY_NEAR(terrain.vertex(5, 3).length(), 32 * 0.8 / 2, 1e-5);
        VERIFY_NEAR(terrain.alongOf(1), 0.8 * kPi, 1e-6);
        VERIFY_NEAR(terrain.pieceLength(), 48 * 0.8 * kPi, 1e-4);
        VERIFY_NEAR(terrain.vertex(0, 24).y(), -12.8, 1e-5);
    }

    void verticesRiseByTheNoiseAndBlendInFromThePieceBefore() {
        for (const Changes& changes : kLandscapes) {
            const auto course = courseWith(changes);
            const Tuning::World& world = course->tuning.world;
            for (int vertex = 0; vertex < 3 * world.cells * world.columns; ++vertex) {
                const int column = vertex % world.columns;
                const int ring = vertex / world.columns % world.cells;
                const int piece = vertex / world.columns / world.cells;
                double expected = riseByFormula(world, piece, ring, column);
                if (piece > 0 && ring < world.transitionLength)
                    expected =
                        std::lerp(riseByFormula(world, piece - 1, world.cells, column), expected, ring / 5.0);
                VERIFY_NEAR(course->terrain.rise(piece * world.cells + ring, column), expected, 1e-3);
            }
        }
    }

    void aTransitionIsClampedToThePiece() {
        const Terrain whole = courseWith({"world.transitionLength=48"})->terrain;
        const Terrain longer = courseWith({"world.transitionLength=4000"})->terrain;
        for (int ring = 0; ring < 150; ++ring)
            QCOMPARE(longer.rise(ring, 3), whole.rise(ring, 3));
    }

    void thereIsNoStepOrSlitAlongOrRound() {
        for (const char* transition : {"world.transitionLength=0", "world.transitionLength=5"}) {
            const Terrain terrain = courseWith(kHills + Changes{transition})->terrain;
            for (int i = 0; i < 200; ++i) {
                const double seam = terrain.pieceLength() * (i % 4);
                const double angle = i * 0.0317;
                VERIFY_NEAR(terrain.radiusAt({seam - 1e-4, angle}), terrain.radiusAt({seam + 1e-4, angle}),
                            2e-3);
                const double edge = terrain.angleOf(i % terrain.columns());
                VERIFY_NEAR(terrain.radiusAt({i * 1.7, edge - 1e-5}),
                            terrain.radiusAt({i * 1.7, edge + 1e-5}), 2e-3);
            }
        }
    }

    void theRadiusIsWhereBulletsRayFromTheAxisHits() {
        for (const Changes& changes : kLandscapes) {
            const Terrain terrain = courseWith(changes)->terrain;
            for (const int piece : {0, 1, 6000}) {
                PieceShape mesh(terrain, piece);
                for (int i = 0; i < 1000; ++i) {
                    const WallPoint point = randomPointIn(terrain, piece, Draw(i));
                    const Vec3 onAxis(0, 0, static_cast<float>(point.along - piece * terrain.pieceLength()));
                    const auto hit = mesh.cast(onAxis, towardWall(point.angle), 20);
                    QVERIFY(hit);
                    VERIFY_NEAR(terrain.radiusAt(point), hit->distance, 1e-3);
                }
            }
        }
    }

    void aWheelRayHitsWhereBulletsDoes() {
        for (const Changes& changes : kLandscapes) {
            const Terrain terrain = courseWith(changes)->terrain;
            PieceShape mesh(terrain, 1);
            Ground::Cache cells;
            int otherTriangles = 0;
            for (int i = 0; i < 5000; ++i) {
                const Draw draw(i);
                const WallPoint point = randomPointIn(terrain, 1, draw);
                const Vec3 from =
                    towardWall(point.angle) * (terrain.radiusAt(point) - draw.at(2).between(0.05f, 0.7f));
                const Vec3 down = aboutX(draw.at(3).between(-0.3f, 0.3f)) *
                                  towardWall(point.angle + draw.at(4).between(-0.3f, 0.3f));

                const auto ours = Ground(terrain, point, cells).cast(from, down, 0.25f);
                const Vec3 inPiece(0, 0, static_cast<float>(point.along - terrain.pieceLength()));
                const auto bullets = mesh.cast(from + inPiece, down, 5);
                QVERIFY(ours && bullets);
                VERIFY_NEAR(ours->distance, bullets->distance, 1e-3);
                otherTriangles += ours->normal.dot(bullets->normal) < 0.99999f;
            }
            VERIFY_NEAR(otherTriangles / 5000.0, 0, 0.005); // a hit on an edge belongs to either
        }
    }

    void aRayThatPointsAwayFromTheGroundMisses() {
        const Terrain terrain = courseWith(kFlat)->terrain;
        Ground::Cache cells;
        Ground ground(terrain, {}, cells);
        QVERIFY(!ground.cast({0, -12, 0}, {0, 1, 0}, 0.25f));
        QVERIFY(!ground.cast({0, -12, 0}, {0, 0, 1}, 0.25f));
    }
};

QTEST_APPLESS_MAIN(TerrainTest)
#include "TerrainTest.moc"
