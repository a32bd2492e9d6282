#pragma once

#include <QFrame>
#include <QMap>

class QLabel;

namespace feelbench {

/// Tells the user things without stopping the game. Problems stay until they are dismissed or withdrawn.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Replaces any earlier problem of the same topic.
    void report(const QString& topic, const QString& problem);
    void withdraw(const QString& topic);

    QString text() const;

private:
    void refresh();

    QMap<QString, QString> problems_;
    QLabel* label_;
};

} // namespace feelbench
