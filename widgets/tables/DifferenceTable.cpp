#include "widgets/tables/DifferenceTable.h"

#include "simcore/base/InputError.h"
#include "simcore/files/Unicode.h"
#include "widgets/Actions.h"
#include "widgets/Convert.h"
#include "widgets/Search.h"
#include "widgets/Theme.h"
#include "widgets/tables/Table.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QStyledItemDelegate>

namespace feelbench {

/// The group and the parameter, and then a column for each preset.
class DifferenceTable::Model final : public QAbstractTableModel {
public:
    static constexpr int kFirstPreset = 2;

    explicit Model(DifferenceTable& table) : QAbstractTableModel(&table), table_(table) {}

    void show(std::vector<Column> columns, const std::vector<std::string>& words) {
        beginResetModel();
        columns_ = std::move(columns);
        rows_.clear();
        for (std::size_t index = 0; !columns_.empty() && index < schema().size(); ++index)
            if (words.empty() ? differs(index) : hasAll(searchTextOf(schema()[index]), words))
                rows_.push_back(index);
        endResetModel();
    }

    void update(std::vector<Column> columns) {
        columns_ = std::move(columns);
        emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        if (!rows_.empty())
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    int differingRows() const {
        return static_cast<int>(
            std::ranges::count_if(rows_, [this](std::size_t index) { return differs(index); }));
    }

    const Param& paramAt(const QModelIndex& cell) const { return schema()[rows_[cell.row()]]; }

    /// Null unless the cell is an override that can be given back.
    const Inheritance* parentAt(const QModelIndex& cell) const {
        const Column* column = columnAt(cell);
        return column && column->isEditable && column->preset.inherited &&
                       column->preset.overrides(rows_[cell.row()])
                   ? &*column->preset.inherited
                   : nullptr;
    }

    void propose(const QModelIndex& cell, std::optional<double> value) {
        emit table_.proposed(cell.column() - kFirstPreset, rows_[cell.row()], value);
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : kFirstPreset + static_cast<int>(columns_.size());
    }

    Qt::ItemFlags flags(const QModelIndex& cell) const override {
        const Column* column = columnAt(cell);
        return QAbstractTableModel::flags(cell).setFlag(Qt::ItemIsEditable,
                                                        column != nullptr && column->isEditable);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString title = section >= kFirstPreset ? columns_[section - kFirstPreset].title
                              : section == 0          ? DifferenceTable::tr("Group")
                                                      : DifferenceTable::tr("Parameter");
        return role == Qt::DisplayRole ? title : asRichText(title);
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const Param& param = paramAt(cell);
        const Column* column = columnAt(cell);
        const std::size_t index = rows_[cell.row()];
        const bool isInherited = column != nullptr && !column->preset.overrides(index);
        switch (role) {
        case Qt::DisplayRole:
            return toQt(column               ? param.formatWithUnit(column->preset.values[index])
                        : cell.column() == 0 ? param.group
                                             : param.label);
        case Qt::EditRole: return column ? QVariant(column->preset.values[index]) : QVariant();
        case Qt::ForegroundRole:
            if (cell.column() == 0 || isInherited)
                return theme().dimText;
            return column && column->preset.inherited ? theme().accent : theme().text;
        case Qt::FontRole: {
            QFont font = table_.font();
            font.setItalic(column == nullptr && param.affects == Affects::Presentation);
            font.setBold(column && column->preset.inherited && !isInherited);
            return font;
        }
        case Qt::ToolTipRole: return asRichText(toolTipOf(param, isInherited ? &column->preset : nullptr));
        default: return {};
        }
    }

private:
    static QString toolTipOf(const Param& param, const Preset* heir) {
        QStringList lines{toQt(param.key), toQt(param.help)};
        if (heir != nullptr && heir->inherited)
            lines.prepend(DifferenceTable::tr("Inherited from %1").arg(toQt(heir->inherited->parent)));
        if (param.affects == Affects::Presentation)
            lines << DifferenceTable::tr("Bots cannot feel this: it changes only the picture or the sound.");
        lines.removeAll(QString());
        return lines.join(u'\n');
    }

    const Schema& schema() const { return columns_.front().preset.values.schema(); }
    const Column* columnAt(const QModelIndex& cell) const {
        return cell.column() >= kFirstPreset ? &columns_[cell.column() - kFirstPreset] : nullptr;
    }

    bool differs(std::size_t index) const {
        return std::ranges::any_of(columns_, [&](const Column& column) {
            return column.preset.values[index] != columns_.front().preset.values[index];
        });
    }

    DifferenceTable& table_;
    std::vector<Column> columns_;
    std::vector<std::size_t> rows_; ///< Indices of parameters.
};

/// A list for a switch or a choice, and else an entry field.
class DifferenceTable::Editors final : public QStyledItemDelegate {
public:
    explicit Editors(DifferenceTable& table) : QStyledItemDelegate(&table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& cell) const override {
        const Param& param = table_.model_->paramAt(cell);
        if (param.type != ParamType::Bool && param.type != ParamType::Choice)
            return new QLineEdit(parent);
        auto* list = new QComboBox(parent);
        for (int value = 0; value <= param.limits.max; ++value)
            list->addItem(toQt(param.formatWithUnit(value)));
        connect(list, &QComboBox::activated, list, [table = &table_, list] {
            table->commitData(list);
            table->closeEditor(list, NoHint);
        });
        return list;
    }

    void setEditorData(QWidget* editor, const QModelIndex& cell) const override {
        if (auto* entry = qobject_cast<QLineEdit*>(editor))
            entry->setText(cell.data().toString());
        else if (auto* list = qobject_cast<QComboBox*>(editor))
            list->setCurrentIndex(cell.data(Qt::EditRole).toInt());
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& cell) const override {
        try {
            Model& model = *table_.model_;
            if (const auto* entry = qobject_cast<QLineEdit*>(editor); entry && entry->isModified())
                model.propose(cell, model.paramAt(cell).parseTyped(narrowed(entry->text().toStdString())));
            else if (const auto* list = qobject_cast<QComboBox*>(editor);
                     list && list->currentIndex() != cell.data(Qt::EditRole).toInt())
                model.propose(cell, list->currentIndex());
        } catch (const InputError& error) {
            emit table_.refused(asSentence(error.what()));
        }
    }

private:
    DifferenceTable& table_;
};

DifferenceTable::DifferenceTable() : model_(new Model(*this)) {
    setAccessibleName(tr("Differences"));
    setModel(model_);
    setItemDelegate(new Editors(*this));
    styleAsList(*this);
    setSelectionBehavior(SelectItems);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(200);
}

void DifferenceTable::showColumns(std::vector<Column> columns, const QString& words) {
    model_->show(std::move(columns), wordsToFind(words));
    for (int column = 0; column < model_->columnCount({}); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::clamp(columnWidth(column) + 16, 96, 250));
    }
}

void DifferenceTable::updateColumns(std::vector<Column> columns) {
    model_->update(std::move(columns));
}

void DifferenceTable::compare(const QString& leftTitle, const Values& left, const QString& rightTitle,
                              const Values& right) {
    showColumns({{leftTitle, {nullptr, {}, left}}, {rightTitle, {nullptr, {}, right}}});
}

int DifferenceTable::differingRows() const {
    return model_->differingRows();
}

void DifferenceTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex cell = currentIndex();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Delete) {
        if (model_->parentAt(cell) != nullptr)
            model_->propose(cell, std::nullopt);
    } else if (isEnter && state() != EditingState && cell.flags().testFlag(Qt::ItemIsEditable)) {
        edit(cell);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void DifferenceTable::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex cell = currentIndex();
    const Inheritance* parent = model_->parentAt(cell);
    if (parent == nullptr)
        return;
    const Param& param = model_->paramAt(cell);
    QMenu menu;
    menu.addAction(
        asMenuText(tr("Inherit %1 from %2")
                       .arg(toQt(param.formatWithUnit(parent->values.get(param.key))), toQt(parent->parent))),
        this, [this, cell] { model_->propose(cell, std::nullopt); });
    menu.exec(event->globalPos());
}

} // namespace feelbench
