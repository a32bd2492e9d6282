#pragma once

#include "simcore/run/Input.h"

#include <QObject>
#include <QSet>

class QKeyEvent;

namespace feelbench {

/// Turns keys and the mouse into a game's input.
///
/// It watches the whole window, so steering works wherever the focus is, unless that is somewhere
/// that the keys have a job to do, such as a text field.
class Controls : public QObject {
    Q_OBJECT

public:
    explicit Controls(QWidget* window);

    void holdPointer(std::optional<Button> half);

    /// What is held now, and anything that was tapped since the last call, however briefly.
    Input take();

signals:
    void pressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QWidget& receiver, const QKeyEvent& event);

    QWidget* window_;
    QSet<int> heldKeys_;
    std::optional<Button> pointer_;
    Input tapped_;
};

} // namespace feelbench
