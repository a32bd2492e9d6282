#pragma once

#include "tests/projects/KartProject.h"

namespace feelbench::test {

/// Adds copies of the racer's prefab, which has 18 parameters, each with a script of its own that nothing
/// uses.
inline void addKarts(const KartProject& project, int karts) {
    for (int kart = 0; kart < karts; ++kart) {
        const std::string name = fmt::format("Kart{}", kart);
        project.add("Assets/Karts/" + name + ".prefab", fmt::format("1{:031}", kart),
                    replaced(project.text(KartProject::kPrefab), "m_Name: Kart", "m_Name: " + name));
        project.add("Assets/Karts/" + name + "Tool.cs", fmt::format("2{:031}", kart),
                    replaced(replaced(replaced(kKartScript, "Kart", name + "Tool"), "Drive", name + "Drive"),
                             "Axle", name + "Axle"));
    }
}

} // namespace feelbench::test
