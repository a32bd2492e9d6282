#pragma once

#include "widgets/preview/Materials.h"

#include <QSize>
#include <Qt3DCore/QEntity>

namespace feelbench::preview {

/// Shows the HUD as small textures, each painted again only when its text changes.
class HudLayer {
public:
    HudLayer(Qt3DCore::QEntity* root, const Materials& materials);

    /// `view` is in device pixels.
    void show(const Scene& scene, QSize view);

private:
    class Sprite;

    struct Label {
        Sprite* sprite;
        std::string text{};
        int pixelHeight = 0;
        bool glowing = false;
    };

    void showKey(const std::vector<HudSwatch>& key, QSize view);
    static void show(Label& label, const HudText& text, QSize view);

    std::vector<Label> labels_; ///< One for each HudSpot.
    Sprite* card_;
    Sprite* keyCard_;
    std::vector<HudSwatch> key_;
    int keyViewHeight_ = 0;
    HudPanel panel_;
    int panelViewHeight_ = 0;
};

} // namespace feelbench::preview
