#pragma once

#include "presets/Family.h"

#include <QObject>
#include <QUndoStack>

namespace feelbench {

/// One preset as it is being edited, with its own undo history.
class Document : public QObject {
    Q_OBJECT

public:
    /// `findEdited` gives the other presets with their unsaved edits, which a child inherits at once.
    explicit Document(const Preset& saved, FindPreset findEdited = {})
        : saved_(saved), edited_(saved), findEdited_(std::move(findEdited)) {}

    const Preset& edited() const { return edited_; }
    const Preset& saved() const { return saved_; }
    const std::string& name() const { return saved_.name; }
    bool isModified() const; ///< In what its own file holds, and not in what it inherits.
    QUndoStack& history() { return history_; }

    /// Everything set until `finishStep` is one undo step. Throws InputError, and then changes nothing.
    void setValue(std::size_t index, double value);
    /// Makes a value an override, or gives it back to the parent. It is part of the step, and throws,
    /// likewise.
    void setOverridden(std::size_t index, bool isOverridden);
    void finishStep() { ++step_; }

    /// Several values, as one undo step. Throws as `setValue` does.
    void setValues(const Values& values, const QString& description);

    /// Lets an imported preset be edited into games that its project cannot play, as one undo step.
    void setUnlocked(bool unlocked);

    /// Keeps its values, as one undo step. Null for none. Throws InputError if that would make a circle.
    void setParent(const Preset* parent);
    /// As `replace`, but what that version had inherited comes back too, as overrides if need be.
    void restoreVersion(Preset version, const QString& description);
    /// Takes another preset's parent, own values, notes and lock, as one undo step.
    void replace(const Preset& content, const QString& description);
    void revert() { replace(saved_, tr("Revert")); }

    /// After an ancestor has been edited. That is no edit of this one.
    void followParent();
    /// After the library has renamed or deleted a parent. `change` does the same to the unsaved versions.
    void followRelatives(const Preset& saved, const std::function<void(Preset&)>& change);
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
    Preset inheritingNow(Preset content) const;
    void show(const Preset& content);
    void announce();

    Preset saved_;
    Preset edited_;
    FindPreset findEdited_;
    std::optional<Preset> overtaken_;
    QUndoStack history_;
    int step_ = 0;
};

} // namespace feelbench
