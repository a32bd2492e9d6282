#include "tests/bench/CommandLine.h"
#include "tests/support/Scratch.h"
#include "tests/unity/SceneText.h"

namespace feelbench::bench {
namespace {

using namespace test::yaml;

constexpr std::size_t kSceneBytes = 30 << 20;

/// The game among props and prefab instances. All of it has to be parsed, unlike a real scene's renderers.
std::string largeScene() {
    std::string scene =
        kHeader + gameObject(1, "Car") +
        script(3, 1,
               "  rotateSpeed: 70\n  rotationAngle: 25\n  wheelRotateSpeed: 600\n  constantBackForce: 10\n") +
        gameObject(4, "World") +
        script(6, 4,
               "  dimensions: {x: 32, y: 70}\n  perlinScale: 0.06\n  waveHeight: 7\n  globalSpeed: 30\n"
               "  startObstacleChance: 100\n  gateChance: 3\n");
    for (std::int64_t id = 1000; scene.size() < kSceneBytes; id += 10) {
        scene += gameObject(id, fmt::format("Prop {}", id), 5);
        scene +=
            script(id + 2, id,
                   "  tint: {r: 1, g: 0.5, b: 0.25, a: 1}\n  swayAmount: 0.35\n  label: Roadside prop\n");
        scene += instance(id + 3, 'a',
                          change(1, "m_Name", "Rock") + change(2, "m_LocalScale.x", "1.5") +
                              change(3, "roughness", "0.75"),
                          id + 1);
    }
    return scene;
}

} // namespace

void unityImport() {
    const test::Scratch project;
    test::writeBytes(project / "Assets/Game.unity", largeScene());
    test::writeBytes(project / "Assets/Rock.prefab",
                     kHeader + gameObject(1, "Rock") + script(3, 1, "  roughness: 1\n"));
    test::writeBytes(project / "Assets/Rock.prefab.meta", "guid: " + guid('a') + '\n');

    const Stopwatch watch;
    const double peak = megabytesToRun({"import-unity", project.path().c_str()}, project.path());
    report("import-unity on a 30 MB scene", watch.seconds(), "s", {Target::Under, 2});
    report("peak memory of feelbench-cli", peak, "MB", {Target::Under, 300});
}

} // namespace feelbench::bench
