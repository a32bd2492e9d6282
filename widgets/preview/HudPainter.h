#pragma once

#include "simcore/scene/Scene.h"

#include <QImage>

namespace feelbench::preview {

/// In the screen's own pixels. Text shrinks with the view, but no further than this.
int smallestHudText();

/// White text that reads on any background, with a margin of half its height all round.
QImage paintHudText(const QString& text, int pixelHeight, bool glowing);

QImage paintHudPanel(const HudPanel& panel, int viewHeight);

QImage paintHudKey(const std::vector<HudSwatch>& key, int viewHeight);

} // namespace feelbench::preview
