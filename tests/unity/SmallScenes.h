#pragma once

#include "tests/support/Scratch.h"

/// Small Unity scenes of the tunnel game.
namespace feelbench::test {

/// `fields` are separated by "; ".
inline std::string component(int classId, std::string_view type, const std::string& fields) {
    return fmt::format("--- !u!{} &SELF\n{}:\n  m_GameObject: {{fileID: OWNER}}\n  {}\n", classId, type,
                       replaced(fields, "; ", "\n  "));
}

inline std::string script(const std::string& fields) {
    return component(114, "MonoBehaviour", "m_Enabled: 1; m_Script: {fileID: 0}; " + fields);
}

class SmallScene {
public:
    SmallScene& add(std::string_view name, std::vector<std::string> components, bool active = true) {
        components.insert(
            components.begin(),
            component(4, "Transform", "m_LocalScale: {x: 1, y: 1, z: 1}; m_Father: {fileID: 0}"));
        const std::string owner = std::to_string(++lastId_);
        std::string list;
        std::string bodies;
        for (const std::string& one : components) {
            list += fmt::format("  - component: {{fileID: {}}}\n", ++lastId_);
            bodies += replaced(replaced(one, "SELF", std::to_string(lastId_)), "OWNER", owner);
        }
        text_ +=
            fmt::format("--- !u!1 &{}\nGameObject:\n  m_Component:\n{}  m_Name: {}\n  m_IsActive: {:d}\n{}",
                        owner, list, name, active, bodies);
        return *this;
    }

    void saveIn(const Scratch& project, const std::string& name, const std::string& kind = ".unity") const {
        writeBytes(project / "Assets" / (name + kind), text_);
    }

private:
    std::string text_ = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
    int lastId_ = 100;
};

inline const std::string kGeneratorFields =
    "dimensions: {x: 35, y: 60}; scale: 0.9; perlinScale: 0.05; waveHeight: 4; globalSpeed: 17; "
    "startObstacleChance: 60; gateChance: 6; showItemDistance: 90";

inline SmallScene publishedScene() {
    return SmallScene()
        .add("World", {script(kGeneratorFields)})
        .add("Car",
             {script("rotateSpeed: 75; rotationAngle: 22; wheelRotateSpeed: 500; skidMarkDelay: 0.005"),
              component(54, "Rigidbody", "m_Mass: 900; m_LinearDamping: 0.25; m_Constraints: 106"),
              component(65, "BoxCollider", "m_Enabled: 1; m_Size: {x: 1, y: 0.5, z: 2.5}")});
}

} // namespace feelbench::test
