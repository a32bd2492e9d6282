#pragma once

#include "simcore/run/Input.h"
#include "simcore/scene/Scene.h"
#include "widgets/preview/ViewChange.h"

#include <QWidget>

namespace feelbench {

namespace preview {
class SceneWindow;
}

/// The playable view. Without OpenGL it says so instead.
class Preview : public QWidget {
    Q_OBJECT

public:
    explicit Preview(QWidget* parent = nullptr);

    bool canDraw() const { return window_ != nullptr; }

    /// Hands the scene to the renderer, which shows it at the next `drawFrame`.
    void setScene(const Scene& scene);
    void drawFrame();

    /// From dragging with the right button and from the wheel, since the last call.
    ViewChange takeViewChange() { return std::exchange(viewChange_, {}); }

signals:
    /// The left mouse button is held over this half of the view, or over neither.
    void pointerHeld(std::optional<feelbench::Button> half);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { reportPointer(*event); }
    void mouseMoveEvent(QMouseEvent* event) override { reportPointer(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { reportPointer(*event); }
    void wheelEvent(QWheelEvent* event) override;

private:
    void reportPointer(const QMouseEvent& event);

    preview::SceneWindow* window_ = nullptr;
    ViewChange viewChange_;
    std::optional<double> draggedFrom_; ///< px from the left, while the right button is held.
};

} // namespace feelbench
