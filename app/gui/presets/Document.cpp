#include "app/gui/presets/Document.h"

#include "widgets/Convert.h"

namespace feelbench {
namespace {

/// In all that can be edited.
bool isAlike(const Preset& a, const Preset& b) {
    return a.values == b.values && a.notes == b.notes;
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

void Document::setValue(std::size_t index, double value) {
    Preset after = edited_;
    after.values.set(index, value);
    after.values.checkRules();
    if (after != edited_)
        history_.push(new Change(*this, std::move(after), toQt(edited_.values.schema()[index].label)));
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
    edited_.project = saved.project;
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
    announce();
}

} // namespace feelbench
