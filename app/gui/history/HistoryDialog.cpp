#include "app/gui/history/HistoryDialog.h"

#include "app/gui/common/Fields.h"
#include "app/gui/presets/Document.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"
#include "widgets/tables/DifferenceTable.h"
#include "widgets/tables/Table.h"

#include <QDateTime>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

#include <ranges>

namespace feelbench {
namespace {

enum Column { Saved, Revision, Note, Changes, ColumnCount };

QString dateOf(const PresetHistory::Entry& entry) {
    return QDateTime::fromMSecsSinceEpoch(entry.savedAt.time_since_epoch().count())
        .toString(u"yyyy-MM-dd HH:mm:ss");
}

/// The notes that the program writes itself are shown in the user's language.
QString noteOf(const PresetHistory::Entry& entry) {
    return toQt(entry.note == "Found on disk" || entry.note == "Its parent changed" ? localised(entry.note)
                                                                                    : entry.note);
}

QString changesBetween(const Preset& before, const Preset& after) {
    constexpr int kMostNamed = 3;
    QStringList changes;
    for (const std::size_t index : before.values.differences(after.values)) {
        const Param& param = after.values.schema()[index];
        changes << toQt(param.label + ' ' + before.values.text(index) + " → " +
                        param.formatWithUnit(after.values[index]));
    }
    changes = firstFew(changes, kMostNamed, HistoryDialog::tr("%1 more"));
    if (before.notes != after.notes)
        changes << HistoryDialog::tr("The preset's notes");
    return changes.isEmpty() ? HistoryDialog::tr("No values") : changes.join(QStringLiteral("; "));
}

} // namespace

HistoryDialog::HistoryDialog(PresetHistory history, Document& document, QWidget* parent)
    : QDialog(parent), history_(std::move(history)), document_(document),
      list_(named(new QTableWidget, "versions", tr("Saved versions"))),
      caption_(makeWrappingLabel({}, "dim")), differences_(new DifferenceTable),
      problems_(named(makeWrappingLabel({}, "error"), "problems")) {
    setWindowTitle(tr("History of %1").arg(toQt(document.name())));
    resize(900, 600);
    std::vector<std::string> problems;
    entries_ = history_.entries(document.saved().game, problems);
    for (const std::string& problem : problems)
        damage_ << tr("Skipped %1").arg(asSentence(problem));
    setLayout(makeColumn({{list_, 1}, caption_, {differences_, 1}, problems_, makeButtons()}));

    fillList();
    list_->selectRow(0);
    showSelection();
    showProblems(damage_);
    connect(list_, &QTableWidget::itemSelectionChanged, this, &HistoryDialog::showSelection);
    connect(list_, &QTableWidget::itemChanged, this, &HistoryDialog::saveNote);
}

void HistoryDialog::fillList() {
    list_->setColumnCount(ColumnCount);
    list_->setRowCount(static_cast<int>(entries_.size()));
    list_->setHorizontalHeaderLabels(
        {tr("Saved", "the date of a version"), tr("Revision"), tr("Note"), tr("Changes")});
    styleAsList(*list_);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);
    for (int index = 0; index < std::ssize(entries_); ++index) {
        const PresetHistory::Entry& entry = entries_[index];
        const std::array<QString, ColumnCount> cells{
            dateOf(entry), toQt(entry.preset.values.revision()).left(7), noteOf(entry),
            index == 0 ? tr("First version") : changesBetween(entries_[index - 1].preset, entry.preset)};
        for (int column = 0; column < ColumnCount; ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column == Note));
            if (column >= Note && !cells[column].isEmpty())
                item->setToolTip(asRichText(cells[column]));
            list_->setItem(flipped(index), column, item);
        }
    }
    list_->setColumnWidth(Saved, 165);
    list_->setColumnWidth(Revision, 85);
    list_->setColumnWidth(Note, 230);
    list_->horizontalHeader()->setStretchLastSection(true);
    list_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
}

QLayout* HistoryDialog::makeButtons() {
    const auto add = [this](const QString& text, const char* name, const QString& tip, auto work) {
        QPushButton* button = makePushButton(text, name, this, work); // so Enter finishes a note
        button->setToolTip(tip);
        return button;
    };
    note_ = add(tr("Edit &note"), "note", tr("Say why this version was made"),
                [this] { list_->editItem(list_->item(flipped(selectedEntries().front()), Note)); });
    restore_ = add(tr("&Restore"), "restore", tr("Bring this version back, as an edit that can be undone"),
                   [this] { restore(); });
    compare_ = add(tr("&Compare runs"), "compare", tr("Compare the recorded runs of two revisions"), [this] {
        accept();
        emit comparisonWanted(selectedRevisions());
    });
    batch_ = add(tr("Run &batch"), "batch", tr("Let bots play the selected revisions"), [this] {
        accept();
        emit batchWanted(selectedRevisions());
    });
    if (document_.saved().game == nullptr) {
        compare_->hide();
        batch_->hide();
    }
    if (const GameDescription* game = document_.saved().game; game && !game->abilities().canPlayBatches())
        batch_->hide();
    return makeRow({note_, restore_, compare_, batch_, kSpace,
                    makePushButton(tr("Close"), "close", this, &QDialog::reject)});
}

std::vector<int> HistoryDialog::selectedEntries() const {
    std::vector<int> selected;
    for (const QModelIndex& index : list_->selectionModel()->selectedRows())
        selected.push_back(flipped(index.row()));
    std::ranges::sort(selected);
    return selected;
}

std::vector<Preset> HistoryDialog::selectedRevisions() const {
    std::vector<Preset> revisions;
    std::vector<std::string> seen;
    const std::vector<int> selected = selectedEntries();
    for (const int index : std::views::reverse(selected)) {
        const Preset& preset = entries_[index].preset;
        if (std::string revision = preset.values.revision(); std::ranges::count(seen, revision) == 0) {
            seen.push_back(std::move(revision));
            revisions.emplace_back(preset).name = document_.name();
        }
    }
    std::ranges::reverse(revisions);
    return revisions;
}

void HistoryDialog::showSelection() {
    const std::vector<int> selected = selectedEntries();
    note_->setEnabled(selected.size() == 1);
    restore_->setEnabled(selected.size() == 1);
    compare_->setEnabled(selected.size() == 2 && selectedRevisions().size() == 2);
    batch_->setEnabled(!selected.empty());

    if (selected.size() > 1) {
        showDifferences(selected.front(), selected.back());
        return;
    }
    const QString hint = entries_.size() > 1 ? tr("Ctrl+click selects any two versions to compare.")
                                             : tr("Each save that changes something adds a version.");
    if (selected.empty() || selected.front() == 0) {
        differences_->showNothing();
        caption_->setText(hint);
        return;
    }
    showDifferences(selected.front() - 1, selected.front());
    caption_->setText(caption_->text() + u' ' + hint);
}

void HistoryDialog::showDifferences(int older, int newer) {
    const Values& before = entries_[older].preset.values;
    const Values& after = entries_[newer].preset.values;
    differences_->compare(dateOf(entries_[older]), before, dateOf(entries_[newer]), after);
    QString caption = tr("%1 changed.").arg(toQt(counted(differences_->rowCount(), "value")));
    if (document_.saved().game != nullptr && before.revision() == after.revision())
        caption += u' ' + tr("The two play alike, so they share their runs.");
    caption_->setText(caption);
}

void HistoryDialog::showProblems(const QStringList& problems) {
    constexpr int kMostShown = 3;
    problems_->setText(firstFew(problems, kMostShown, tr("And %1 more.")).join(u'\n'));
    problems_->setVisible(!problems.isEmpty());
}

void HistoryDialog::saveNote(QTableWidgetItem* item) {
    const QSignalBlocker notAnotherEdit(list_);
    try {
        history_.setNote(entries_[flipped(item->row())].savedAt, item->text().toStdString());
        item->setData(Qt::ForegroundRole, {});
        item->setToolTip(item->text().isEmpty() ? QString() : asRichText(item->text()));
        showProblems(damage_);
    } catch (const std::exception& error) {
        item->setForeground(theme().error); // the text stays, to be shortened or copied
        showProblems(QStringList(tr("The note is not saved. %1").arg(asSentence(error.what()))) + damage_);
    }
}

void HistoryDialog::restore() {
    const PresetHistory::Entry& entry = entries_[selectedEntries().front()];
    document_.restoreVersion(entry.preset, tr("Restore %1").arg(dateOf(entry)));
    accept();
}

} // namespace feelbench
