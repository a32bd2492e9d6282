#include "widgets/preview/Preview.h"

#include "widgets/Theme.h"
#include "widgets/preview/SceneWindow.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <numbers>

namespace feelbench {

Preview::Preview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 200);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});

    if (const auto format = preview::SceneWindow::usableFormat()) {
        window_ = new preview::SceneWindow(*format);
        QWidget* container = createWindowContainer(window_);
        container->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(container);
        return;
    }
    QLabel* excuse =
        makeLabel(tr("There is no preview, because OpenGL 3.3 is not available on this display.\n\n"
                     "Editing, saving, charts and export all work without it. To play, install your "
                     "graphics driver, or a software renderer such as Debian's libgl1-mesa-dri."));
    excuse->setAlignment(Qt::AlignCenter);
    excuse->setWordWrap(true);
    excuse->setMargin(40);
    layout->addWidget(excuse);
}

void Preview::setScene(const Scene& scene) {
    if (canDraw())
        window_->setScene(scene);
}

void Preview::drawFrame() {
    if (canDraw())
        window_->drawFrame();
}

void Preview::focusInEvent(QFocusEvent* event) {
    // The focus is here most of the time, so it is shown only to someone who is moving it by keyboard.
    constexpr int kRing = 2;
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        setContentsMargins(kRing, kRing, kRing, kRing);
}

void Preview::focusOutEvent(QFocusEvent* /*event*/) {
    setContentsMargins({});
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setClipRegion(QRegion(rect()) - contentsRect());
    painter.fillRect(rect(), theme().accent);
}

void Preview::wheelEvent(QWheelEvent* event) {
    constexpr int kNotch = QWheelEvent::DefaultDeltasPerStep;
    viewChange_.zoom += static_cast<float>(event->angleDelta().y()) / kNotch;
}

void Preview::reportPointer(const QMouseEvent& event) {
    const double x = event.position().x();
    if (draggedFrom_) // the width of the view is one turn
        viewChange_.orbit += static_cast<float>(2 * std::numbers::pi * (x - *draggedFrom_) / width());
    draggedFrom_ = event.buttons() & Qt::RightButton ? std::optional(x) : std::nullopt;

    if (!(event.buttons() & Qt::LeftButton))
        emit pointerHeld(std::nullopt);
    else
        emit pointerHeld(event.pos().x() < width() / 2 ? Button::PointerLeft : Button::PointerRight);
}

} // namespace feelbench
