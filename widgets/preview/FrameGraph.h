#pragma once

#include "simcore/scene/Scene.h"
#include "widgets/preview/Materials.h"

#include <QMap>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QTechniqueFilter>

namespace feelbench::preview {

/// Draws a shadow map, the opaque things, the translucent ones and the HUD, and gives the shaders the
/// camera and the light.
class FrameGraph : public Qt3DRender::QRenderSurfaceSelector {
public:
    explicit FrameGraph(QWindow* window);

    void show(const Camera& camera, const Lighting& lighting, float aspectRatio);

private:
    Qt3DRender::QFrameGraphNode* shadowTarget(Qt3DRender::QFrameGraphNode* parent);
    void setUniform(const char* name, const QVariant& value);

    Qt3DRender::QTechniqueFilter* uniforms_;
    Qt3DRender::QClearBuffers* background_;
    QMap<QByteArray, Qt3DRender::QParameter*> parameters_;
};

} // namespace feelbench::preview
