#include "app/gui/storage/DiskBar.h"

#include "app/gui/common/Prompts.h"
#include "app/gui/presets/DocumentManager.h"
#include "app/gui/storage/ChangeWatch.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/tables/DifferenceDialog.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace feelbench {
namespace {

Document* firstWithoutAFile(const DocumentManager& documents) {
    const auto& entries = documents.library().entries();
    const auto gone =
        std::ranges::find(entries, PresetLibrary::FileState::Gone, &PresetLibrary::Entry::state);
    return gone == entries.end() ? nullptr : documents.find(gone->preset.name);
}

Document* firstInConflict(const DocumentManager& documents) {
    const auto found = std::ranges::find_if(documents.all(), &Document::isInConflict);
    return found == documents.all().end() ? nullptr : found->get();
}

QString listOf(const QStringList& names) {
    constexpr int kMostNamed = 4;
    return firstFew(names, kMostNamed, DiskBar::tr("%1 more")).join(QStringLiteral(", "));
}

} // namespace

DiskBar::DiskBar(std::vector<DocumentManager*> managers, const std::function<bool()>& mustWait)
    : managers_(std::move(managers)), label_(makeWrappingLabel({})), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(12, 6, 8, 6);
    row_->addWidget(label_, 1);

    addChoice(tr("Compare…"), "compareWithFile", tr("Show two sets of values side by side"),
              [this] { showDifferences(); });
    addChoice(tr("Combine"), "combine",
              tr("Keep the values that you changed, and take the rest from the file"),
              [this] { document_->combine(); });
    addChoice(tr("Keep mine"), "keepMine",
              tr("Your next save replaces the file. The history keeps its version."),
              [this] { document_->keepEdits(); });
    addChoice(tr("Use the file's"), "useFile", tr("Go back to the saved values. This can be undone."),
              [this] { document_->revert(); });
    addChoice(tr("Save it again"), "saveAgain", tr("Write the file again, with your edits"), [this] {
        documents_->select(*document_);
        document_->keepEdits();
        documents_->save();
    });
    addChoice(tr("Delete it here too"), "deleteToo",
              tr("Your edits go to the workspace's \"deleted\" folder"), [this] {
                  documents_->select(*document_);
                  documents_->remove();
              });
    addChoice(tr("Dismiss"), "dismissNews", {}, [this] { news_.clear(); });

    // A dialog or a menu is about the documents as they were when it opened.
    const auto isBusy = [mustWait] {
        return QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
               mustWait();
    };
    for (DocumentManager* documents : managers_) {
        const auto* watch = new ChangeWatch(documents->library().folder(), this, isBusy);
        connect(watch, &ChangeWatch::changed, documents, &DocumentManager::reload);
        connect(documents, &DocumentManager::followedFiles, this, &DiskBar::takeNews);
        connect(documents, &DocumentManager::listChanged, this, &DiskBar::refresh);
    }
    hide();
    QTimer::singleShot(0, this, &DiskBar::refresh); // without a parent, it would show as a window
}

QString DiskBar::text() const {
    return label_->text();
}

void DiskBar::addChoice(const QString& text, const char* name, const QString& help,
                        std::function<void()> work) {
    QToolButton* button = makeToolButton(text, name, "", help);
    row_->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, work = std::move(work)] {
        prompts::attempt(this, work);
        refresh();
    });
}

void DiskBar::takeNews(const QStringList& reloaded, const QStringList& removed) {
    QStringList lines;
    if (!reloaded.isEmpty())
        lines << tr("Changed by another program, and reloaded: %1. Undo brings back what you had.")
                     .arg(listOf(reloaded));
    if (!removed.isEmpty())
        lines << tr("Deleted or renamed by another program: %1.").arg(listOf(removed));
    news_ = lines.join(u'\n');
    refresh();
}

void DiskBar::refresh() {
    for (DocumentManager* documents : managers_) {
        documents_ = documents;
        if (document_ = firstWithoutAFile(*documents); document_) {
            say(tr("Another program has deleted or renamed %1, which has unsaved edits here.")
                    .arg(toQt(document_->name())),
                {"saveAgain", "deleteToo"});
            return;
        }
        if (document_ = firstInConflict(*documents); document_) {
            say(tr("Another program has changed %1, which has unsaved edits here.")
                    .arg(toQt(document_->name())),
                {"compareWithFile", "combine", "keepMine", "useFile"});
            return;
        }
    }
    say(news_, {"dismissNews"});
}

void DiskBar::say(const QString& text, const QStringList& choices) {
    setRole(*this, document_ != nullptr ? "problem" : "notice");
    label_->setText(text);
    for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
        button->setVisible(choices.contains(button->objectName()));
    setHidden(text.isEmpty());
}

void DiskBar::showDifferences() {
    DifferenceDialog({{tr("The file"), document_->saved()},
                      {tr("Your version"), document_->edited()},
                      {tr("Before either change"), document_->base()}},
                     {0, 1, 2}, window())
        .exec();
}

} // namespace feelbench
