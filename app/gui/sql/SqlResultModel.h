#pragma once

#include "app/core/sql/SqlResult.h"

#include <QAbstractTableModel>

namespace feelbench {

class SqlResultModel : public QAbstractTableModel {
public:
    const SqlResult& result() const { return result_; }
    void setResult(SqlResult result);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignmentOf(int column) const;

    SqlResult result_;
    std::vector<bool> isText_; ///< For each column, whether any of it is.
};

} // namespace feelbench
