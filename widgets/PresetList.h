#pragma once

#include <QListWidget>

namespace feelbench {

/// The presets, each with a tick box in its chart colour.
class PresetList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString detail;
        QString notes;
        QColor colour;
        bool ticked = false;
        bool edited = false;
        int depth = 0; ///< Under its parent.
    };

    explicit PresetList(QWidget* parent = nullptr);

    void showRows(const std::vector<Row>& rows, const QString& current);

signals:
    void chosen(const QString& name);
    void ticked(const QString& name, bool on);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent*) override {} // a slip of the mouse must not switch presets
};

} // namespace feelbench
