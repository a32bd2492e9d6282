#include "app/gui/play/PlayerSettings.h"

#include "app/gui/common/Fields.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QSettings>
#include <QSlider>

namespace feelbench {

PlayerSettings::PlayerSettings(QSettings& stored)
    : stored_(stored), mute_(addSwitch(tr("&Mute"), "mute", false)),
      reduceMotion_(addSwitch(tr("Re&duce motion"), "reduceMotion", false)),
      tilt_(addSwitch(tr("&Tilt the gamepad to steer"), "tilt", true)),
      fullScreen_(addSwitch(tr("Full screen"), "fullScreen", false)) {
    mute_->setShortcut(Qt::Key_M);
    setHelp(*mute_, withoutMnemonic(mute_->text()));
}

QAction* PlayerSettings::addSwitch(const QString& text, const char* name, bool usually) {
    const QString key = QStringLiteral("player/") + name;
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(stored_.value(key, usually).toBool());
    connect(action, &QAction::toggled, this, [this, key](bool on) {
        stored_.setValue(key, on);
        emit changed();
    });
    return action;
}

QString PlayerSettings::person() const {
    return stored_.value("player/name").toString();
}

void PlayerSettings::setPerson(const QString& name) {
    stored_.setValue("player/name", name.simplified().left(kLongestName));
    emit changed();
}

int PlayerSettings::volume() const {
    return std::clamp(stored_.value("player/volume", kFullVolume).toInt(), 0, kFullVolume);
}

void PlayerSettings::setVolume(int volume) {
    stored_.setValue("player/volume", volume);
    emit changed();
}

QWidget* PlayerSettings::makeEditor() {
    QSlider* slider = named(new QSlider(Qt::Horizontal), "volume", tr("Volume"));
    slider->setRange(0, kFullVolume);
    slider->setSingleStep(10);
    slider->setValue(volume());
    connect(slider, &QSlider::valueChanged, this, &PlayerSettings::setVolume);

    QBoxLayout* layout = makeColumn({makeLabel(tr("Volume"), "dim"), slider}, kNoMargins);
    for (QAction* action : {mute_, fullScreen_, reduceMotion_, tilt_}) {
        auto* box = new QCheckBox(withoutMnemonic(action->text()));
        box->setObjectName(action->objectName());
        box->setChecked(action->isChecked());
        connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
        connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        layout->addWidget(box);
    }
    return makePanel(layout);
}

} // namespace feelbench
