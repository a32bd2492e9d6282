#include "app/gui/presets/Document.h"

#include "presets/unity/export/ValueRoutes.h"
#include "widgets/Convert.h"

#include <cmath>

namespace feelbench {
namespace {

/// In all that can be edited.
bool isAlike(const Preset& a, const Preset& b) {
    return a.values == b.values && a.notes == b.notes && unity::isLocked(a) == unity::isLocked(b);
}

} // namespace

/// The one kind of undo command: the content before and after. Those of one step merge.
class Document::Change final : public QUndoCommand {
public:
    Change(Document& document, Preset after, const QString& description)
        : QUndoCommand(description), document_(document), before_(document.edited_), after_(std::move(after)),
          step_(document.step_) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    int id() const override { return step_; }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = dynamic_cast<const Change*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Preset before_;
    Preset after_;
    int step_;
};

Preset Document::checkedWith(const Values& values) const {
    Preset after = edited_;
    after.values = values;
    values.checkRules();
    unity::checkLock(edited_.values, after);
    return after;
}

void Document::setValue(std::size_t index, double value) {
    const Param& param = edited_.values.schema()[index];
    Values values = edited_.values;
    values.set(index, unity::takesWholeNumbers(edited_, param) ? std::round(value) : value);
    if (values != edited_.values)
        history_.push(new Change(*this, checkedWith(values), toQt(param.label)));
}

void Document::setValues(const Values& values, const QString& description) {
    replace(checkedWith(values), description);
}

void Document::setUnlocked(bool unlocked) {
    Preset after = edited_;
    if (after.project)
        after.project->unlocked = unlocked;
    replace(after, unlocked ? tr("Unlock") : tr("Lock"));
}

void Document::replace(const Preset& content, const QString& description) {
    if (isAlike(content, edited_))
        return;
    finishStep();
    history_.push(new Change(*this, content, description));
    finishStep();
}

void Document::setSaved(const Preset& saved) {
    saved_ = saved;
    edited_.name = saved.name;
    edited_.unknown = saved.unknown;
    if (const auto before = std::exchange(edited_.project, saved.project); before && saved.project)
        edited_.project->unlocked = before->unlocked;
    announce();
}

void Document::followFile(const Preset& saved) {
    if (isModified()) {
        overtaken_ = Preset(base());
    } else {
        saved_ = saved; // first, so that nobody sees it as modified in between
        edited_.name = saved.name;
        replace(saved, tr("Reload"));
    }
    setSaved(saved);
}

void Document::restore(const Preset& edited, const Preset& base) {
    overtaken_ = base;
    replace(edited, tr("Unsaved edits"));
    announce();
}

void Document::keepEdits() {
    overtaken_.reset();
    announce();
}

void Document::combine() {
    Preset both = saved_;
    for (const std::size_t index : base().values.differences(edited_.values))
        both.values.set(index, edited_.values[index]);
    if (edited_.notes != base().notes)
        both.notes = edited_.notes;
    if (both.project && unity::isLocked(edited_) != unity::isLocked(base()))
        both.project->unlocked = !unity::isLocked(edited_);
    both.values.checkRules();
    replace(both, tr("Combine"));
    keepEdits();
}

void Document::announce() {
    if (overtaken_ && (isAlike(*overtaken_, saved_) || isAlike(edited_, saved_)))
        overtaken_.reset();
    emit changed();
}

void Document::show(const Preset& content) {
    edited_.values = content.values;
    edited_.notes = content.notes;
    if (edited_.project && content.project)
        edited_.project->unlocked = content.project->unlocked;
    announce();
}

} // namespace feelbench
