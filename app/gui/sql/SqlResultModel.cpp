#include "app/gui/sql/SqlResultModel.h"

#include "widgets/Convert.h"
#include "widgets/Theme.h"

#include <QLocale>

namespace feelbench {
namespace {

struct ToText {
    QString operator()(std::monostate) const { return QStringLiteral("NULL"); }
    QString operator()(std::int64_t number) const { return QString::number(number); }
    QString operator()(double number) const { return QString::number(number, 'g', digits); }
    QString operator()(const std::string& text) const { return toQt(text); }

    int digits;
};

constexpr int kShownDigits = 7;

} // namespace

void SqlResultModel::setResult(SqlResult result) {
    beginResetModel();
    result_ = std::move(result);
    isText_.assign(result_.columns.size(), false);
    for (const auto& row : result_.rows)
        for (std::size_t column = 0; column < row.size(); ++column)
            if (std::holds_alternative<std::string>(row[column]))
                isText_[column] = true;
    endResetModel();
}

int SqlResultModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(result_.rows.size());
}

int SqlResultModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(result_.columns.size());
}

QVariant SqlResultModel::data(const QModelIndex& index, int role) const {
    const SqlResult::Cell& cell = result_.rows[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole: return std::visit(ToText{kShownDigits}, cell);
    case Qt::ToolTipRole: return asRichText(std::visit(ToText{QLocale::FloatingPointShortest}, cell));
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case Qt::ForegroundRole:
        return std::holds_alternative<std::monostate>(cell) ? theme().dimText : theme().text;
    default: return {};
    }
}

QVariant SqlResultModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount({}))
        return {};
    if (role == Qt::DisplayRole)
        return toQt(result_.columns[section]).simplified();
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

QVariant SqlResultModel::alignmentOf(int column) const {
    return (Qt::AlignVCenter | (isText_[column] ? Qt::AlignLeft : Qt::AlignRight)).toInt();
}

} // namespace feelbench
