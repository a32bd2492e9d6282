#pragma once

#include "simcore/scene/Scene.h"

#include <QString>

#include <algorithm>

namespace feelbench {

/// Adds the workbench's words to a scene. A spot shows one text, so they join any that is there already.
inline void appendText(Scene& scene, HudSpot spot, const QString& text, float height = 0.034f) {
    const auto shown = std::ranges::find(scene.texts, spot, &HudText::spot);
    if (shown == scene.texts.end())
        scene.texts.push_back({spot, text.toStdString(), height});
    else
        *shown = {spot, shown->text + " · " + text.toStdString(), height};
}

} // namespace feelbench
