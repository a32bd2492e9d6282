#include "app/gui/csv/ImportDialog.h"

#include "app/core/RecordedGames.h"
#include "app/gui/Fields.h"
#include "presets/Files.h"
#include "simcore/base/Localised.h"
#include "simcore/base/Text.h"
#include "widgets/Convert.h"
#include "widgets/Theme.h"
#include "widgets/tables/Table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableWidget>

namespace feelbench {
namespace {

constexpr int kChoicesInRow = 4;
constexpr int kMostColumnsShown = 200;

struct Encoding {
    const char* label;
    const char* name;
};

constexpr std::array kEncodings{Encoding{translatable("Unicode, Western"), ""},
                                Encoding{translatable("Central European"), "windows-1250"},
                                Encoding{translatable("Cyrillic"), "windows-1251"},
                                Encoding{translatable("Greek"), "windows-1253"},
                                Encoding{translatable("Turkish"), "windows-1254"},
                                Encoding{translatable("Hebrew"), "windows-1255"},
                                Encoding{translatable("Arabic"), "windows-1256"},
                                Encoding{translatable("Baltic"), "windows-1257"},
                                Encoding{translatable("Vietnamese"), "windows-1258"},
                                Encoding{translatable("Thai"), "CP874"},
                                Encoding{translatable("Chinese (GBK)"), "GB18030"},
                                Encoding{translatable("Chinese (Big5)"), "CP950"},
                                Encoding{translatable("Japanese"), "CP932"},
                                Encoding{translatable("Korean"), "CP949"}};

void addChoice(QGridLayout& grid, const QString& name, QWidget* choice) {
    const int place = grid.count() / 2;
    const int column = place % kChoicesInRow * 2;
    choice->setAccessibleName(name);
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid.addWidget(makeLabel(name), place / kChoicesInRow, column, Qt::AlignRight);
    grid.addWidget(choice, place / kChoicesInRow, column + 1);
    grid.setColumnMinimumWidth(column, 100);
    grid.setColumnMinimumWidth(column + 1, 130);
    grid.setColumnStretch(column + 1, 1);
}

/// For a list whose first item leaves it to the file, and whose others are in the enum's order.
template <class Enum>
std::optional<Enum> choiceAt(int index) {
    return index == 0 ? std::nullopt : std::optional(static_cast<Enum>(index - 1));
}

QString shortened(std::string_view text) {
    return toQt(text.substr(0, 200)).simplified();
}

/// A message may end by naming the command line's flag. Here the choice is one of the lists above.
QString pointingToTheLists(const std::string& message) {
    static const QRegularExpression kFlagAtEnd(QStringLiteral(R"( ?[(（]--[a-z ]+[)）]$)"));
    const QString text = toQt(message);
    const qsizetype flag = text.indexOf(kFlagAtEnd);
    // Translators: %1 is a message that ends by asking for a choice, such as that of the decimal mark.
    return asSentence(flag < 0 ? text : ImportDialog::tr("%1 above").arg(text.left(flag)));
}

QStringList headersOf(const csv::Preview& preview) {
    QStringList headers;
    for (const std::string& header : preview.headers)
        headers << (header.empty() ? QStringLiteral("#%1").arg(headers.size() + 1) : shortened(header));
    return headers;
}

csv::ImportOptions withKnownPresets(csv::ImportOptions options, const std::filesystem::path& database) {
    options.gameByPreset = gamesByPreset(database, options.games);
    return options;
}

} // namespace

ImportDialog::ImportDialog(std::filesystem::path database, std::filesystem::path file, QWidget* window)
    : QDialog(window), database_(std::move(database)), file_(std::move(file)), choices_(new QWidget),
      player_(new QLineEdit), rows_(new QTableWidget), status_(makeLabel({}, "heading")),
      details_(new QPlainTextEdit) {
    setWindowTitle(tr("Import runs from %1").arg(toQt(textOf(file_.filename()))));
    resizeWithinScreen(*this, {1120, 680});

    auto* choices = new QVBoxLayout(choices_);
    choices->setContentsMargins({});
    choices->addLayout(makeFormatChoices());
    choices->addSpacing(6);
    choices->addWidget(makeLabel(tr("The column for each field"), "heading"));
    choices->addWidget(
        makeLabel(tr("Only preset, duration, and one of outcome and died are needed."), "dim"));
    choices->addLayout(makeColumnChoices());

    styleAsList(*rows_);
    rows_->horizontalHeader()->setStretchLastSection(true);
    rows_->setAccessibleName(tr("First rows"));
    details_->setAccessibleName(tr("Problems"));
    details_->setReadOnly(true);
    details_->setTabChangesFocus(true);
    status_->setWordWrap(true);
    details_->setMaximumHeight(100);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    import_ = buttons->button(QDialogButtonBox::Ok);
    import_->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::startImport);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(choices_);
    layout->addSpacing(6);
    layout->addWidget(rows_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{status_, details_, buttons})
        layout->addWidget(part);
    check();
}

QLayout* ImportDialog::makeFormatChoices() {
    auto* grid = new QGridLayout;
    const auto addList = [&](const QString& name, const QStringList& items, auto choose) {
        auto* list = new QComboBox;
        list->addItems(items);
        addChoice(*grid, name, list);
        connect(list, &QComboBox::activated, this, [this, choose](int index) {
            choose(index);
            check();
        });
    };
    QStringList encodings;
    for (const Encoding& encoding : kEncodings)
        encodings << toQt(localised(encoding.label));
    addList(tr("Encoding"), encodings, [this](int index) { options_.encoding = kEncodings.at(index).name; });
    addList(tr("Decimal mark"), {tr("As the file shows"), tr("Point: 1.5"), tr("Comma: 1,5")},
            [this](int index) { options_.decimalMark = choiceAt<csv::DecimalMark>(index); });
    addList(tr("Dates"), {tr("As the file shows"), tr("Day first"), tr("Month first")},
            [this](int index) { options_.dateOrder = choiceAt<csv::DateOrder>(index); });
    player_->setPlaceholderText(toQt(csv::kImportedPlayer));
    player_->setToolTip(tr("The player of rows that name none"));
    addChoice(*grid, tr("Player label"), player_);
    return grid;
}

QLayout* ImportDialog::makeColumnChoices() {
    auto* grid = new QGridLayout;
    for (const std::string_view name : csv::kFieldNames) {
        const csv::Field field = csv::findField(name);
        auto* list = columns_[field] = new QComboBox;
        addChoice(*grid, toQt(name), list);
        connect(list, &QComboBox::activated, this, [this, field](int index) {
            options_.columns[field] = index == 0 ? "" : '#' + std::to_string(index);
            check();
        });
    }
    return grid;
}

void ImportDialog::check() {
    import_->setEnabled(false);
    showStatus(tr("Reading…"));
    job_.start(
        [database = database_, file = file_, options = options_](Job::Link& link) {
            return csv::previewRuns(file, withKnownPresets(options, database), link.stop());
        },
        [this](const Attempt<csv::Preview>& attempt) {
            const csv::Preview preview = attempt.value.value_or(csv::Preview());
            showColumns(preview);
            showRows(preview);
            if (attempt.value)
                showVerdict(preview);
            else
                showStatus(tr("The file cannot be read."), {attempt.problem});
        });
}

void ImportDialog::showColumns(const csv::Preview& preview) {
    const QStringList items = QStringList{QStringLiteral("—")} + headersOf(preview);
    for (const auto& [field, list] : columns_) {
        list->clear();
        list->addItems(items);
        if (const auto found = preview.columns.fields.find(field); found != preview.columns.fields.end())
            list->setCurrentIndex(static_cast<int>(found->second) + 1);
    }
}

void ImportDialog::showRows(const csv::Preview& preview) {
    const QStringList headers = QStringList{tr("Line")} + headersOf(preview).mid(0, kMostColumnsShown);
    rows_->clear();
    rows_->setColumnCount(static_cast<int>(headers.size()));
    rows_->setRowCount(static_cast<int>(preview.firstRows.size()));
    rows_->setHorizontalHeaderLabels(headers);
    rows_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    for (int index = 0; index < rows_->rowCount(); ++index) {
        const csv::Row& row = preview.firstRows[index];
        QStringList texts{QString::number(row.line)};
        for (std::size_t cell = 0; cell < row.cells.size() && texts.size() < headers.size(); ++cell)
            texts << shortened(row.cells[cell].text);
        for (int column = 0; column < texts.size(); ++column) {
            const auto isRead = [column](const auto& mapped) {
                return static_cast<int>(mapped.second) == column - 1;
            };
            auto* item = new QTableWidgetItem(texts[column]);
            if (std::ranges::none_of(preview.columns.fields, isRead))
                item->setForeground(theme().dimText);
            rows_->setItem(index, column, item);
        }
    }
    rows_->resizeColumnsToContents();
}

void ImportDialog::showVerdict(const csv::Preview& preview) {
    QStringList details;
    for (const auto* messages : {&preview.columns.problems, &preview.rowProblems, &preview.warnings})
        for (const std::string& message : *messages)
            details << pointingToTheLists(message);

    if (!preview.columns.problems.empty())
        showStatus(tr("Choose the columns above."), details);
    else if (preview.badRows > 0)
        showStatus(tr("%1 of %2. Nothing is imported until every row can be read.")
                       .arg(toQt(counted(preview.badRows, "bad row")), withThousands(preview.rows)),
                   details);
    else
        showStatus(tr("%1 found. Any that are stored already will be skipped.")
                       .arg(toQt(counted(preview.rows, "run"))),
                   details);
    import_->setEnabled(preview.canImport() && preview.rows > 0);
    import_->setDefault(import_->isEnabled());
}

void ImportDialog::showStatus(const QString& status, const QStringList& details) {
    status_->setText(status);
    details_->setPlainText(details.join(u'\n'));
    details_->setVisible(!details.isEmpty());
}

void ImportDialog::startImport() {
    options_.player = player_->text().trimmed().toStdString();
    setImporting(true);
    showStatus(tr("Importing…"));
    job_.start(
        [database = database_, file = file_, options = options_](Job::Link& link) {
            std::filesystem::create_directories(std::filesystem::absolute(database).parent_path());
            return csv::importRuns(database, file, withKnownPresets(options, database), link.stop());
        },
        [this](const Attempt<csv::ImportResult>& attempt) {
            setImporting(false);
            if (const auto& result = attempt.value) {
                const QString imported = toQt(counted(result->imported, "run"));
                summary_ = result->skipped == 0 ? tr("Imported %1.").arg(imported)
                                                : tr("Imported %1. Skipped %2 stored already.")
                                                      .arg(imported, toQt(counted(result->skipped, "run")));
                accept();
            } else if (attempt.wasStopped) {
                reject();
            } else {
                showStatus(tr("Nothing was imported."), {attempt.problem});
            }
        });
}

void ImportDialog::setImporting(bool importing) {
    importing_ = importing;
    choices_->setEnabled(!importing);
    import_->setEnabled(!importing);
}

void ImportDialog::reject() {
    job_.stop();
    if (importing_)
        showStatus(tr("Cancelling…"));
    else
        QDialog::reject();
}

} // namespace feelbench
