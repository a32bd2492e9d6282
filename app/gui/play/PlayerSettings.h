#pragma once

#include <QAction>

class QSettings;

namespace feelbench {

/// What a player sets once, and is remembered. Each switch is an action, for menus and cards to share.
class PlayerSettings : public QObject {
    Q_OBJECT

public:
    static constexpr int kFullVolume = 100;
    static constexpr int kLongestName = 40;

    explicit PlayerSettings(QSettings& stored);

    QString person() const;
    void setPerson(const QString& name);
    int volume() const;
    void setVolume(int volume);

    QAction& mute() const { return *mute_; }
    QAction& reduceMotion() const { return *reduceMotion_; }
    QAction& tilt() const { return *tilt_; }
    QAction& fullScreen() const { return *fullScreen_; }

    /// A slider and a check box for each setting but the name.
    QWidget* makeEditor();

signals:
    void changed();

private:
    QAction* addSwitch(const QString& text, const char* name, bool usually);

    QSettings& stored_;
    QAction* mute_;
    QAction* reduceMotion_;
    QAction* tilt_;
    QAction* fullScreen_;
};

} // namespace feelbench
