#include "widgets/preview/FrameGraph.h"

#include "widgets/Convert.h"

#include <QMatrix4x4>
#include <QWindow>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace feelbench::preview {
namespace {

using namespace Qt3DRender;

constexpr int kShadowMapSize = 1024;

QVector3D toVector(const Float3& vector) {
    return {vector.x, vector.y, vector.z};
}

/// A view matrix for a left-handed scene: OpenGL's, mirrored from left to right.
QMatrix4x4 lookingAt(const QVector3D& eye, const QVector3D& target, const QVector3D& up) {
    QMatrix4x4 view;
    view.scale(-1, 1, 1);
    view.lookAt(eye, target, up);
    return view;
}

void addPass(Pass pass, QFrameGraphNode* parent) {
    (new QRenderPassFilter(parent))->addMatch(keyOf(pass));
}

} // namespace

FrameGraph::FrameGraph(QWindow* window) : uniforms_(new QTechniqueFilter(new QViewport(this))) {
    setSurface(window);

    auto* clearShadows = new QClearBuffers(shadowTarget(uniforms_));
    clearShadows->setBuffers(QClearBuffers::DepthBuffer);
    addPass(Pass::Shadow, clearShadows);

    background_ = new QClearBuffers(uniforms_);
    background_->setBuffers(QClearBuffers::ColorDepthBuffer);
    addPass(Pass::Opaque, background_);
    addPass(Pass::Translucent, uniforms_);
    addPass(Pass::Hud, uniforms_);
}

QFrameGraphNode* FrameGraph::shadowTarget(QFrameGraphNode* parent) {
    auto* depths = new QTexture2D(this);
    depths->setSize(kShadowMapSize, kShadowMapSize);
    depths->setFormat(QAbstractTexture::D16);
    depths->setMinificationFilter(QAbstractTexture::Linear);
    depths->setMagnificationFilter(QAbstractTexture::Linear);
    depths->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    depths->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    setUniform("shadowMap", QVariant::fromValue<QAbstractTexture*>(depths));

    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(QRenderTargetOutput::Depth);
    output->setTexture(depths);
    auto* target = new QRenderTarget;
    target->addOutput(output);
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(target);
    return selector;
}

void FrameGraph::show(const Camera& camera, const Lighting& lighting, float aspectRatio) {
    QMatrix4x4 lens;
    lens.perspective(camera.fieldOfView, aspectRatio, 0.2f, 700);
    setUniform("sceneToScreen",
               lens * lookingAt(toVector(camera.position), toVector(camera.target), {0, 1, 0}));
    setUniform("eye", toVector(camera.position));

    const Float3& reach = lighting.shadowExtent;
    const QVector3D centre = toVector(lighting.shadowCentre);
    QMatrix4x4 box;
    box.ortho(-reach.x, reach.x, -reach.z, reach.z, -reach.y, reach.y);
    setUniform("sceneToShadow",
               box * lookingAt(centre, centre - toVector(lighting.towardShadowLight), {0, 0, 1}));
    setUniform("shadowStrength", lighting.shadowStrength);

    const QColor fog = feelbench::toQt(lighting.fog);
    background_->setClearColor(fog);
    setUniform("fog", QVector3D(fog.redF(), fog.greenF(), fog.blueF()));
    setUniform("fogEnd", lighting.fogEnd);
    setUniform("towardSun", toVector(lighting.towardSun));
}

void FrameGraph::setUniform(const char* name, const QVariant& value) {
    QParameter*& parameter = parameters_[name];
    if (parameter == nullptr) {
        parameter = new QParameter(QLatin1String(name), value);
        uniforms_->addParameter(parameter);
    }
    parameter->setValue(value);
}

} // namespace feelbench::preview
