#include "widgets/preview/BatchPool.h"

#include "widgets/preview/Drawable.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>

namespace feelbench::preview {
namespace {

using Qt3DCore::QAttribute;

template <class Element>
QByteArray bytesOf(const std::vector<Element>& elements) {
    return {reinterpret_cast<const char*>(elements.data()),
            static_cast<qsizetype>(elements.size() * sizeof(Element))};
}

} // namespace

class BatchPool::Drawer final : public Drawable {
public:
    Drawer(Qt3DCore::QEntity* parent, Finish finish, Qt3DRender::QEffect* effect)
        : Drawable(effect), finish_(finish) {
        describe<Vertex>("position", QAttribute::Float, 3, offsetof(Vertex, position));
        describe<Vertex>("normal", QAttribute::Float, 3, offsetof(Vertex, normal));
        describe<Vertex>("colour", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour));
        describe<Instance>("row0", QAttribute::Float, 4, 0);
        describe<Instance>("row1", QAttribute::Float, 4, 4 * sizeof(float));
        describe<Instance>("row2", QAttribute::Float, 4, 8 * sizeof(float));
        describe<Instance>("tint", QAttribute::UnsignedByte, 4, offsetof(Instance, tint));
        instances_->setUsage(Qt3DCore::QBuffer::StreamDraw);
        setParent(parent);
    }

    Finish finish() const { return finish_; }
    bool holds(const DrawBatch& batch) const { return mesh_ == batch.mesh && finish_ == batch.finish; }

    void show(const DrawBatch& batch) {
        if (mesh_ != batch.mesh) {
            mesh_ = batch.mesh;
            vertices_->setData(bytesOf(*mesh_));
            view()->setVertexCount(static_cast<int>(mesh_->size()));
        }
        instances_->setData(bytesOf(batch.instances));
        view()->setInstanceCount(static_cast<int>(batch.instances.size()));
    }

    bool inUse = false;

private:
    template <class Element>
    void describe(const char* name, QAttribute::VertexBaseType type, uint components, std::size_t offset) {
        constexpr bool kPerInstance = std::is_same_v<Element, Instance>;
        auto* attribute = new QAttribute(kPerInstance ? instances_ : vertices_, QLatin1String(name), type,
                                         components, 0, static_cast<uint>(offset), sizeof(Element));
        attribute->setDivisor(kPerInstance ? 1 : 0);
        geometry()->addAttribute(attribute);
    }

    Finish finish_;
    MeshPtr mesh_;
    Qt3DCore::QBuffer* vertices_ = new Qt3DCore::QBuffer(geometry());
    Qt3DCore::QBuffer* instances_ = new Qt3DCore::QBuffer(geometry());
};

void BatchPool::show(const std::vector<DrawBatch>& batches) {
    for (Drawer* drawer : drawers_)
        drawer->inUse = false;
    const auto draw = [](Drawer* drawer, const DrawBatch& batch) {
        drawer->show(batch);
        drawer->inUse = true;
    };

    // Meshes that are uploaded already go first, so that a new one does not take their place.
    std::vector<const DrawBatch*> newcomers;
    for (const DrawBatch& batch : batches) {
        if (batch.instances.empty())
            continue;
        const auto holder =
            std::ranges::find_if(drawers_, [&](const Drawer* drawer) { return drawer->holds(batch); });
        if (holder != drawers_.end())
            draw(*holder, batch);
        else
            newcomers.push_back(&batch);
    }
    for (const DrawBatch* batch : newcomers)
        draw(spareFor(batch->finish), *batch);

    for (Drawer* drawer : drawers_)
        drawer->setEnabled(drawer->inUse);
}

BatchPool::Drawer* BatchPool::spareFor(Finish finish) {
    for (Drawer* drawer : drawers_)
        if (!drawer->inUse && drawer->finish() == finish)
            return drawer;
    return drawers_.emplace_back(new Drawer(root_, finish, materials_.effectFor(finish)));
}

} // namespace feelbench::preview
