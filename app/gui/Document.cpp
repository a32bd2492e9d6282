#include "app/gui/Document.h"

#include "widgets/Convert.h"

namespace feelbench {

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
    if (content.values == edited_.values && content.notes == edited_.notes)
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
    emit changed();
}

void Document::show(const Preset& content) {
    edited_.values = content.values;
    edited_.notes = content.notes;
    emit changed();
}

} // namespace feelbench
