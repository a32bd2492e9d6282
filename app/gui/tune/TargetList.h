#pragma once

#include "app/core/tune/Tune.h"

#include <QWidget>

class QVBoxLayout;

namespace feelbench {

class DocumentManager;

/// The tuner's targets, a row for each: who, which figure, and what it should be.
class TargetList : public QWidget {
    Q_OBJECT

public:
    explicit TargetList(const DocumentManager& bots);

    /// Replaces the rows with those of `texts`, leaving out any that this game cannot read. Without any,
    /// there is one to start from.
    void load(const GameDescription& game, const QStringList& texts);

    /// One for each row, as the command line takes them.
    QStringList texts() const;

    /// Throws InputError.
    std::vector<TuneTarget> targets() const;

signals:
    void changed();

private:
    class Row;

    void add(const Requirement& requirement);
    QList<Row*> rows() const;
    void listPlayers(Row& row, const QString& chosen) const;

    const DocumentManager& bots_;
    const GameDescription* game_ = nullptr;
    QVBoxLayout* rows_;
};

} // namespace feelbench
