#pragma once

#include "presets/Preset.h"

#include <QObject>
#include <QUndoStack>

namespace feelbench {

/// One preset as it is being edited, with its own undo history.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Preset& saved) : saved_(saved), edited_(saved) {}

    const Preset& edited() const { return edited_; }
    const Preset& saved() const { return saved_; }
    const std::string& name() const { return saved_.name; }
    bool isModified() const { return edited_ != saved_; }
    QUndoStack& history() { return history_; }

    /// Everything set until `finishStep` is one undo step. Throws InputError, and then changes nothing.
    void setValue(std::size_t index, double value);
    void finishStep() { ++step_; }

    /// Takes another preset's values and notes, as one undo step.
    void replace(const Preset& content, const QString& description);
    void revert() { replace(saved_, tr("Revert")); }

    /// After the library has saved or renamed it.
    void setSaved(const Preset& saved);

signals:
    void changed();

private:
    class Change;

    void show(const Preset& content);

    Preset saved_;
    Preset edited_;
    QUndoStack history_;
    int step_ = 0;
};

} // namespace feelbench
