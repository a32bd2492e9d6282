#include "app/gui/presets/SideBySide.h"

#include "app/gui/presets/DocumentManager.h"
#include "app/gui/presets/FamilyOrder.h"
#include "widgets/Convert.h"
#include "widgets/tables/DifferenceDialog.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace feelbench {
namespace {

/// A column for each preset with its edits, and one more for the saved version of each that had edits at the
/// start.
class SideBySide final : public QObject {
public:
    SideBySide(DocumentManager& documents, QWidget* window)
        : documents_(documents), sources_(sourcesOf(documents)), dialog_(columns(), usualTicks(), window),
          undo_(addButton(QObject::tr("&Undo"), "undo", &SideBySide::undo)),
          save_(addButton(QObject::tr("&Save all"), "saveAll", &SideBySide::saveAll)) {
        undo_->setShortcut(QKeySequence::Undo);
        connect(&dialog_, &DifferenceDialog::proposed, this,
                [this](int column, std::size_t index, std::optional<double> value) {
                    attempt([&] { edit(*sources_.at(column).document, index, value); });
                });
        refresh();
    }

    void exec() { dialog_.exec(); }

private:
    struct Source {
        Document* document;
        bool isSavedVersion;
    };

    static std::vector<Source> sourcesOf(const DocumentManager& documents) {
        std::vector<Source> sources;
        for (const auto& [document, depth] : inFamilyOrder(documents)) {
            if (document->isModified())
                sources.push_back({document, true});
            sources.push_back({document, false});
        }
        return sources;
    }

    DifferenceDialog::Columns columns() const {
        DifferenceDialog::Columns columns;
        for (const auto& [document, isSavedVersion] : sources_) {
            const QString name = toQt(document->name());
            if (isSavedVersion)
                columns.push_back({QObject::tr("%1, as saved").arg(name), document->saved()});
            else
                columns.push_back(
                    {document->isModified() ? name + QStringLiteral(" •") : name, document->edited(), true});
        }
        return columns;
    }

    const Preset* founderOf(const Document& document) const {
        const Preset* founder = &document.edited();
        for (const Source& source : sources_)
            if (const Preset& other = source.document->edited();
                descendsFrom(*founder, other, documents_.findEdited()))
                founder = &other;
        return founder;
    }

    /// Its family; failing that, its saved version; failing that, its neighbour in the list.
    std::vector<int> usualTicks() const {
        const Document& current = documents_.current();
        std::vector<int> family;
        std::vector<int> versions;
        for (int column = 0; column < std::ssize(sources_); ++column) {
            const auto& [document, isSavedVersion] = sources_[column];
            if (!isSavedVersion && founderOf(*document) == founderOf(current))
                family.push_back(column);
            if (document == &current)
                versions.push_back(column);
        }
        if (family.size() > 1)
            return family;
        if (versions.size() == 1)
            versions.push_back(versions.front() == 0 ? 1 : versions.front() - 1);
        return versions;
    }

    QPushButton* addButton(const QString& text, const char* name, void (SideBySide::*work)()) {
        QPushButton* button = dialog_.buttons().addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, work] { attempt([&] { (this->*work)(); }); });
        return button;
    }

    void attempt(const std::function<void()>& work) {
        try {
            work();
            refresh();
        } catch (const std::exception& error) {
            refresh();
            dialog_.refuse(asSentence(error.what()));
        }
    }

    void edit(Document& document, std::size_t index, std::optional<double> value) {
        const int stepsBefore = document.history().index();
        document.finishStep();
        if (value)
            document.setValue(index, *value);
        document.setOverridden(index, value.has_value());
        document.finishStep();
        if (document.history().index() != stepsBefore)
            edited_.push_back(&document);
    }

    void undo() {
        edited_.back()->history().undo();
        edited_.pop_back();
    }

    bool canSave(const Source& source) const {
        return source.document->isModified() && !documents_.isShipped(*source.document);
    }

    /// Parents come first.
    void saveAll() {
        for (const Source& source : sources_)
            if (canSave(source))
                documents_.save(*source.document);
    }

    void refresh() {
        dialog_.updateColumns(columns());
        undo_->setEnabled(!edited_.empty());
        save_->setEnabled(
            std::ranges::any_of(sources_, [this](const Source& source) { return canSave(source); }));
    }

    DocumentManager& documents_;
    std::vector<Source> sources_;
    std::vector<Document*> edited_; ///< For each edit that was made here, in order.
    DifferenceDialog dialog_;
    QPushButton* undo_;
    QPushButton* save_;
};

} // namespace

void showSideBySide(DocumentManager& documents, QWidget* window) {
    SideBySide(documents, window).exec();
}

} // namespace feelbench
