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

    /// Several values, as one undo step. Throws as `setValue` does.
    void setValues(const Values& values, const QString& description);

    /// Lets an imported preset be edited into games that its project cannot play, as one undo step.
    void setUnlocked(bool unlocked);

    /// Takes another preset's values, notes and lock, as one undo step.
    void replace(const Preset& content, const QString& description);
    void revert() { replace(saved_, tr("Revert")); }

    /// After the library has saved or renamed it.
    void setSaved(const Preset& saved);

    /// After something else has changed its file. Without edits it follows, as one undo step. With them, it
    /// keeps them and is in conflict.
    void followFile(const Preset& saved);

    /// Takes edits that were made to `base`, which is a conflict unless that is still what is saved.
    void restore(const Preset& edited, const Preset& base);

    /// Whether the file has changed under the edits, and nobody has yet said what is to become of them.
    /// `revert`, `keepEdits` and `combine` each settle it.
    bool isInConflict() const { return overtaken_.has_value(); }

    /// The saved version that the edits were made to.
    const Preset& base() const { return overtaken_ ? *overtaken_ : saved_; }

    void keepEdits();

    /// Takes the file's version of all that was not edited. Throws InputError if the two do not fit together.
    void combine();

signals:
    void changed();

private:
    class Change;

    Preset checkedWith(const Values& values) const;
    void show(const Preset& content);
    void announce();

    Preset saved_;
    Preset edited_;
    std::optional<Preset> overtaken_;
    QUndoStack history_;
    int step_ = 0;
};

} // namespace feelbench
