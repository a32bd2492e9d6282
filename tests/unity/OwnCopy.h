#pragma once

#include "presets/unity/import/Import.h"
#include "tests/support/Tunnel.h"
#include "tests/unity/SmallScenes.h"

namespace feelbench::test {

/// A whole project around the scripts in `copy`.
class OwnCopy : public Scratch {
public:
    explicit OwnCopy(bool gateHasSpikes = true) {
        for (const char* name : {"Tube", "Buggy", "Judge", "Spikes", "Arch"}) {
            const std::string file = name + std::string(".cs");
            writeBytes(*this / "Assets" / file, bytesOf(FEELBENCH_SOURCE_DIR "/tests/unity/copy/" + file));
            writeMeta(file);
        }
        SmallScene().add("Spikes", {named("Spikes")}).saveIn(*this, "Spikes", ".prefab");
        SmallScene()
            .add("Arch", {named("Arch"), named(gateHasSpikes ? "Spikes" : "Arch")})
            .saveIn(*this, "Arch", ".prefab");
        writeMeta("Spikes.prefab");
        writeMeta("Arch.prefab");
        const std::string world = fmt::format("dimensions: {{x: 35, y: 60}}; scale: 0.9; perlinScale: 0.05; "
                                              "waveHeight: 4; offset: 1; randomness: 7; "
                                              "globalSpeed: 17; startTransitionLength: 5; "
                                              "startObstacleChance: 110; obstacleChanceAcceleration: 10; "
                                              "gateChance: 6; stretch: 1.5; obstacles:; - {}; gate: {}",
                                              reference(101, "Spikes.prefab"), reference(101, "Arch.prefab"));
        SmallScene()
            .add("World", {named("Tube", world), named("Judge")})
            .add("Car", {named("Buggy", "rotateSpeed: 75; rotationAngle: 22; wheelRotateSpeed: 500; "
                                        "constantBackForce: 400; skidMarkDelay: 1"),
                         component(54, "Rigidbody", "m_Mass: 900")})
            .saveIn(*this, "Game");
    }

    /// Throws if the script lacks that text.
    const OwnCopy& change(const std::string& name, const std::string& from, const std::string& to) const {
        const std::filesystem::path file = *this / "Assets" / (name + ".cs");
        if (bytesOf(file).find(from) == std::string::npos)
            throw std::runtime_error(name + " lacks " + from);
        writeBytes(file, replaced(bytesOf(file), from, to));
        return *this;
    }

    unity::Review imported() const { return unity::importFrom(path(), builtInGames()); }

private:
    static std::string guidOf(const std::string& file) {
        return fmt::format("{:032x}", std::hash<std::string>()(file));
    }

    static std::string reference(int id, const std::string& file) {
        return fmt::format("{{fileID: {}, guid: {}, type: 3}}", id, guidOf(file));
    }

    static std::string named(const std::string& name, const std::string& fields = "m_Name: ") {
        return component(114, "MonoBehaviour",
                         "m_Enabled: 1; m_Script: " + reference(11500000, name + ".cs") + "; " + fields);
    }

    void writeMeta(const std::string& file) const {
        writeBytes(*this / "Assets" / (file + ".meta"), "fileFormatVersion: 2\nguid: " + guidOf(file) + "\n");
    }
};

} // namespace feelbench::test
