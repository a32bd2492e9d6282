#pragma once

#include "widgets/preview/Materials.h"

#include <Qt3DCore/QEntity>

namespace feelbench::preview {

/// Shows a scene's batches, each as one instanced draw call. Entities are kept and used again, because
/// making one takes Qt 3D far longer than refilling one.
class BatchPool {
public:
    BatchPool(Qt3DCore::QEntity* root, const Materials& materials) : root_(root), materials_(materials) {}

    void show(const std::vector<DrawBatch>& batches);

private:
    class Drawer;

    Drawer* spareFor(Finish finish);

    Qt3DCore::QEntity* root_;
    const Materials& materials_;
    std::vector<Drawer*> drawers_;
};

} // namespace feelbench::preview
