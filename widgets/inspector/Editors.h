#pragma once

#include "simcore/params/Param.h"

#include <QWidget>

namespace feelbench {

/// Edits one value. It only proposes changes: what it shows is whatever it is then told to show.
class Editor : public QWidget {
    Q_OBJECT

public:
    /// The editor that suits the parameter's type.
    static Editor* create(const Param& param);

    virtual void showValue(double value) = 0;

signals:
    void proposed(double value);
    void refused(const QString& reason);

    /// A drag or an entry is over. What was proposed since the last one is one undo step.
    void finished();

    /// The user is done with this editor, and the keyboard can go back to the game.
    void released();

protected:
    explicit Editor(const Param& param) : param_(param) {}

    const Param& param() const { return param_; }

private:
    const Param& param_;
};

} // namespace feelbench
